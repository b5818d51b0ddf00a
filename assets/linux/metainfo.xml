<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.kings_and_valleys.KingsAndValleys</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>Kings &amp; Valleys</name>
  <summary>Play three board games</summary>
  <summary xml:lang="de">Spiele drei Brettspiele</summary>
  <summary xml:lang="es">Juega a tres juegos de mesa</summary>
  <summary xml:lang="ja">3つのボードゲームで遊ぶ</summary>
  <description>
    <p>
      Play three board games against the computer or a friend. The board shows every danger before you move.
      You can also solve puzzles, have your games reviewed, and design battlefields.
    </p>
    <ul>
      <li>King's Valley, by Mitsuo Yamamoto, is a sliding race to the centre.</li>
      <li>In King's Cross, two players trap a King that the dice move.</li>
      <li>Valleys is a war game of archers, swordsmen and Houses.</li>
    </ul>
  </description>
  <developer_name>The Kings &amp; Valleys authors</developer_name>
  <launchable type="desktop-id">kings-and-valleys.desktop</launchable>
  <provides>
    <binary>kings-and-valleys</binary>
    <binary>kav</binary>
    <mediatype>application/x-kings-and-valleys</mediatype>
  </provides>
  <languages>
    <lang>de</lang>
    <lang>en</lang>
    <lang>es</lang>
    <lang>ja</lang>
  </languages>
  <requires>
    <display_length compare="ge">600</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
