<?xml version="1.0" encoding="UTF-8"?>
<regression>
  <item string="the red ferry sails" numOfParses="1">
    <lf>
      <node id="s" pred="sail" tense="pres">
        <rel name="Mover">
          <node id="f:vessel" pred="ferry" det="the" num="sg">
            <rel name="HasProp"><node id="r" pred="red"/></rel>
          </node>
        </rel>
      </node>
    </lf>
  </item>
  <item string="Isla hopes to carry 12 crates" numOfParses="1">
    <lf>
      <satop nom="h">
        <prop name="hope"/>
        <diamond mode="tense"><prop name="pres"/></diamond>
        <diamond mode="Mover"><nom name="i:person"/><prop name="Isla"/></diamond>
        <diamond mode="Aim">
          <nom name="c"/>
          <prop name="carry"/>
          <diamond mode="Mover"><nom name="i:person"/></diamond>
          <diamond mode="Load">
            <nom name="k:cargo"/>
            <prop name="crate"/>
            <diamond mode="num"><prop name="pl"/></diamond>
            <diamond mode="Card"><nom name="n"/><prop name="12"/></diamond>
          </diamond>
        </diamond>
      </satop>
    </lf>
  </item>
  <item string="ferries sail from Oban to Mull and Iona" numOfParses="1">
    <lf>
      <node id="s" pred="sail" tense="pres">
        <rel name="Mover"><node id="f" pred="ferry" det="nil" num="pl"/></rel>
        <rel name="Source"><node id="o" pred="Oban"/></rel>
        <rel name="Goal">
          <node id="a" pred="and">
            <rel name="List"><node id="m" pred="Mull"/><node id="i" pred="Iona"/></rel>
          </node>
        </rel>
      </node>
    </lf>
  </item>
  <item string="carry the red crates" numOfParses="1">
    <lf>
      <node id="c" pred="carry">
        <rel name="Mover"><node id="y" pred="you"/></rel>
        <rel name="Load">
          <node id="k" pred="crate" num="pl">
            <one-of><atts det="the"/><atts det="nil"/></one-of>
            <opt><rel name="HasProp"><node id="r" pred="red"/></rel></opt>
          </node>
        </rel>
      </node>
    </lf>
  </item>
  <item string="the slow_H* ferry carries crates" numOfParses="1"/>
  <item string="the ferries sails" numOfParses="0"/>
  <item string="the crate sails" numOfParses="0"/>
  <item string="Isla hopes to sail to Mull" numOfParses="1" known="true"/>
</regression>
