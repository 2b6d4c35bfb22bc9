<?xml version="1.0" encoding="UTF-8"?>
<!-- The wire format of wlr-layer-shell, version 1. Order gives the opcodes, so unused messages stay. -->
<protocol name="layer_shell">
  <interface name="zwlr_layer_shell_v1" version="1">
    <request name="get_layer_surface">
      <arg name="id" type="new_id" interface="zwlr_layer_surface_v1"/>
      <arg name="surface" type="object" interface="wl_surface"/>
      <arg name="output" type="object" interface="wl_output" allow-null="true"/>
      <arg name="layer" type="uint"/>
      <arg name="purpose" type="string"/>
    </request>
    <enum name="layer">
      <entry name="top" value="2"/>
    </enum>
  </interface>

  <interface name="zwlr_layer_surface_v1" version="1">
    <request name="set_size">
      <arg name="width" type="uint"/>
      <arg name="height" type="uint"/>
    </request>
    <request name="set_anchor">
      <arg name="edges" type="uint"/>
    </request>
    <request name="set_exclusive_zone">
      <arg name="zone" type="int"/>
    </request>
    <request name="set_margin">
      <arg name="top" type="int"/>
      <arg name="right" type="int"/>
      <arg name="bottom" type="int"/>
      <arg name="left" type="int"/>
    </request>
    <request name="set_keyboard_interactivity">
      <arg name="mode" type="uint"/>
    </request>
    <!-- Never sent. Its argument, an xdg_popup, would bring in all of xdg-shell. -->
    <request name="get_popup"/>
    <request name="ack_configure">
      <arg name="serial" type="uint"/>
    </request>
    <request name="destroy" type="destructor"/>
    <event name="configure">
      <arg name="serial" type="uint"/>
      <arg name="width" type="uint"/>
      <arg name="height" type="uint"/>
    </event>
    <event name="closed"/>
    <enum name="anchor">
      <entry name="all_edges" value="15"/>
    </enum>
  </interface>
</protocol>
