<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="palette" tilewidth="16" tileheight="16" tilecount="72" columns="8">
 <image source="palette.png" width="128" height="144"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="cave"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="stone_wall"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="crypt_wall"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="flagstones"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="slate_tiles"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="marble_tiles"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="mossy_stones"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="planks"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="red_carpet"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="blue_carpet"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="grass"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="shallows"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="deep_pool"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="pit"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="torch"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="red_banner"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="painting"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="stained_glass"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="ivy"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="chains"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="pillar"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="statue"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="brazier"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="candelabra"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="terrain" value="altar"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="terrain" value="throne"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="terrain" value="bookshelf"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="table"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="terrain" value="desk"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="terrain" value="chair"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="bed"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="barrel"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="crate"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="terrain" value="cask"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="terrain" value="urn"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="sarcophagus"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="weapon_rack"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="armour_stand"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="terrain" value="hearth"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="terrain" value="cupboard"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="terrain" value="pew"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="terrain" value="potted_plant"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="terrain" value="potion_table"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="terrain" value="globe"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="terrain" value="telescope"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="terrain" value="orb"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="terrain" value="lectern"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="terrain" value="gold_heap"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="terrain" value="coins"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="terrain" value="papers"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="terrain" value="bones"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="terrain" value="rune"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="terrain" value="candles"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="terrain" value="fern"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="terrain" value="flowers"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="terrain" value="cracks"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="terrain" value="cobweb"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="terrain" value="straw"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="terrain" value="stool"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="terrain" value="cauldron"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="terrain" value="cage"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="terrain" value="anvil"/>
  </properties>
 </tile>
 <tile id="64" type="exit"/>
 <tile id="65" type="slot"/>
 <tile id="66" type="chest"/>
 <tile id="67" type="way_in"/>
 <tile id="68" type="way_on"/>
 <tile id="69" type="gate">
  <properties>
   <property name="side_view" type="bool" value="true"/>
   <property name="sprite" value="portcullis"/>
   <property name="title" value="a portcullis"/>
  </properties>
 </tile>
 <tile id="70" type="event">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="sprite" value="lever"/>
   <property name="title" value="a lever"/>
  </properties>
 </tile>
 <tile id="71" type="event">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="sprite" value="bell"/>
   <property name="title" value="a bell"/>
  </properties>
 </tile>
</tileset>
