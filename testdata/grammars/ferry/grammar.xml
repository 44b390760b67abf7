<?xml version="1.0" encoding="UTF-8"?>
<!-- A small grammar in OpenCCG's format. -->
<grammar name="ferry">
  <lexicon file="lexicon.xml"/>
  <morphology file="morph.xml"/>
  <rules file="rules.xml"/>
  <types file="types.xml"/>
  <LF-from-XML>
    <transform file="../core-en/treeify-lists.xsl"/>
    <transform file="convert-to-hlds.xsl"/>
    <transform file="add-chunks.xsl"/>
  </LF-from-XML>
</grammar>
