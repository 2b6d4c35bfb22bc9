<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The validator insists on a domain and a home page. Petyard has neither, so both use a reserved name. -->
  <id>example.petyard.Petyard</id>
  <url type="homepage">https://petyard.example/</url>
  <name>Petyard</name>
  <summary>Little friends for your yard and your desktop</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Invite little friends to live in a painted yard, in a mini window and on your desktop. Ten companions come with
      the app, and it opens the pet folders that Codex, PlayPets, OpenPets and Petdex share.
    </p>
    <ul>
      <li>Fish, garden and fill an album through the seasons and their festivals</li>
      <li>Keep hens, cows and horses on an optional farm</li>
      <li>Chat through scripted lines, or through a model that you set up</li>
      <li>Have a friend show whether a coding agent is working, waiting or done</li>
    </ul>
  </description>
  <launchable type="desktop-id">petyard.desktop</launchable>
  <provides>
    <binary>petyard</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
