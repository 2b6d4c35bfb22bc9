<Mascot><Information><Name>A</Name><Artist Name="B" URL="c"/></Information><ActionList>
<Action Name="Stand" Type="Stay" BorderType="Floor"><Animation><Pose Image="/shime1.png" ImageAnchor="16,32" Velocity="0,0" Duration="250"/><Hotspot Shape="Ellipse" Origin="2,2" Size="9,9" Behavior="Show"/></Animation></Action>
<Action Name="Walk" Type="Move" BorderType="Floor"><Animation><Pose Image="/shime2.png" ImageAnchor="16,32" Velocity="-2,0" Duration="6"/></Animation></Action>
<Action Name="Up" Type="Move" BorderType="Wall"><Animation Condition="#{TargetY}"><Pose Image="/shime1.png" ImageRight="/shime2.png" ImageAnchor="16,32" Velocity="0,-1" Duration="4"/></Animation></Action>
<Action Name="Pinched" Type="Embedded" Class="a.Dragged"><Animation Condition="FootX"><Pose Image="/shime1.png" ImageAnchor="16,32"/></Animation><Animation Condition="FootX"><Pose Image="/shime2.png"/></Animation></Action>
<Action Name="Jumping" Type="Embedded" Class="a.Jump"><Animation><Pose Image="/shime2.png" Sound="a.wav" Volume="-3"/></Animation></Action>
<Action Name="Bow" Type="Stay"><Animation><Pose Image="/shime2.png" Duration="2"/></Animation></Action>
<Action Name="Show" Type="Sequence"><ActionReference Name="Bow" Duration="9"/><Action Type="Select"><Action Type="Animate"><Animation><Pose Image="/shime1.png"/></Animation></Action></Action></Action>
</ActionList><BehaviorList><Behavior Name="Show" Frequency="5"/></BehaviorList></Mascot>
