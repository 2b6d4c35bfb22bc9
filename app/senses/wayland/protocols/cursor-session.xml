<?xml version="1.0" encoding="UTF-8"?>
<!-- The part of ext-image-capture-source-v1 and ext-image-copy-capture-v1 that tells where the cursor is.
     Debian 12's wayland-protocols has neither. Order gives the opcodes, so `unused` keeps a request's place.
     No request that copies pixels is declared. -->
<protocol name="cursor_session">
  <interface name="ext_image_capture_source_v1" version="1">
    <request name="destroy" type="destructor"/>
  </interface>

  <interface name="ext_output_image_capture_source_manager_v1" version="1">
    <request name="create_source">
      <arg name="source" type="new_id" interface="ext_image_capture_source_v1"/>
      <arg name="output" type="object" interface="wl_output"/>
    </request>
    <request name="destroy" type="destructor"/>
  </interface>

  <interface name="ext_image_copy_capture_cursor_session_v1" version="1">
    <request name="destroy" type="destructor"/>
    <event name="enter"/>
    <event name="leave"/>
    <event name="position">
      <arg name="x" type="int"/>
      <arg name="y" type="int"/>
    </event>
    <event name="hotspot">
      <arg name="x" type="int"/>
      <arg name="y" type="int"/>
    </event>
  </interface>

  <interface name="ext_image_copy_capture_manager_v1" version="1">
    <request name="unused"/>
    <request name="create_pointer_cursor_session">
      <arg name="session" type="new_id" interface="ext_image_copy_capture_cursor_session_v1"/>
      <arg name="source" type="object" interface="ext_image_capture_source_v1"/>
      <arg name="pointer" type="object" interface="wl_pointer"/>
    </request>
    <request name="destroy" type="destructor"/>
  </interface>
</protocol>
