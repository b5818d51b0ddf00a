<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- It has no glob, since other programs write .ron files too. Ours are known by how they begin. -->
  <mime-type type="application/x-kings-and-valleys">
    <comment>Kings &amp; Valleys game, battlefield, House or pack</comment>
    <sub-class-of type="text/plain"/>
    <icon name="kings-and-valleys"/>
    <magic priority="60">
      <match type="string" offset="0" value="Game(">
        <match type="string" offset="5:1000" value="start: &quot;kings-valley "/>
        <match type="string" offset="5:1000" value="start: &quot;kings-cross "/>
        <match type="string" offset="5:1000" value="start: &quot;valleys "/>
      </match>
      <match type="string" offset="0" value="Battlefield(">
        <match type="string" offset="12:2000" value="rows: ["/>
      </match>
      <match type="string" offset="0" value="House(">
        <match type="string" offset="6:500" value="sigil: "/>
      </match>
      <match type="string" offset="0" value="Pack(">
        <match type="string" offset="5:2000" value="items: ["/>
      </match>
    </magic>
  </mime-type>
</mime-info>
