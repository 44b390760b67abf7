<?xml version="1.0" encoding="UTF-8"?>
<morph name="ferry">
  <entry word="ferry" pos="N" class="vessel" macros="@sg"/>
  <entry word="ferries" stem="ferry" pos="N" class="vessel" macros="@pl"/>
  <entry word="crate" pos="N" class="cargo" macros="@sg"/>
  <entry word="crates" stem="crate" pos="N" class="cargo" macros="@pl"/>
  <entry word="Oban" pos="NNP" class="place"/>
  <entry word="Mull" pos="NNP" class="place"/>
  <entry word="Iona" pos="NNP" class="place"/>
  <entry word="Isla" pos="NNP" class="person"/>
  <entry word="the" pos="Det"/>
  <entry word="red" pos="Adj"/>
  <entry word="slow" pos="Adj"/>
  <entry word="slow_H*" pos="Adj"/>
  <entry word="[*NUM*]" pos="Num"/>
  <entry word="sails" stem="sail" pos="V" macros="@pres @sg-subject"/>
  <entry word="sail" pos="V" macros="@pres @pl-subject"/>
  <entry word="sail" pos="V" macros="@base"/>
  <entry word="carries" stem="carry" pos="V" macros="@pres @sg-subject" excluded="Intransitive"/>
  <entry word="carry" pos="V" macros="@base" excluded="Intransitive"/>
  <entry word="hopes" stem="hope" pos="V" macros="@pres @sg-subject" excluded="Intransitive"/>
  <entry word="to" pos="Inf"/>
  <entry word="to" pos="Prep"/>
  <entry word="from" pos="Prep"/>
  <entry word="and" pos="Conj"/>

  <macro name="@sg">
    <fs id="2" attr="num" val="sg"/>
    <lf><satop nomvar="X"><diamond mode="num"><prop name="sg"/></diamond></satop></lf>
  </macro>
  <macro name="@pl">
    <fs id="2" attr="num" val="pl"/>
    <lf><satop nomvar="X"><diamond mode="num"><prop name="pl"/></diamond></satop></lf>
  </macro>
  <macro name="@sg-subject"><fs id="2" attr="num" val="sg"/></macro>
  <macro name="@pl-subject"><fs id="2" attr="num" val="pl"/></macro>
  <macro name="@pres">
    <fs id="1" attr="form" val="fin"/>
    <lf><satop nomvar="E"><diamond mode="tense"><prop name="pres"/></diamond></satop></lf>
  </macro>
  <macro name="@base"><fs id="1" attr="form" val="base"/></macro>
</morph>
