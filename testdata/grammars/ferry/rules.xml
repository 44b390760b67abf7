<?xml version="1.0" encoding="UTF-8"?>
<rules name="ferry">
  <application dir="forward"/>
  <application dir="backward"/>
  <composition dir="forward" harmonic="true"/>
  <typeraising dir="forward" useDollar="false"/>
  <typechanging name="bare">
    <arg>
      <atomcat type="n">
        <fs id="2">
          <feat attr="num" val="pl"/>
          <feat attr="index"><lf><nomvar name="X"/></lf></feat>
        </fs>
      </atomcat>
    </arg>
    <result>
      <atomcat type="np">
        <fs id="2">
          <feat attr="index"><lf><nomvar name="X"/></lf></feat>
        </fs>
        <lf>
          <satop nomvar="X"><diamond mode="det"><prop name="nil"/></diamond></satop>
        </lf>
      </atomcat>
    </result>
  </typechanging>
  <typechanging name="imperative">
    <arg>
      <complexcat>
        <atomcat type="s">
          <fs>
            <feat attr="form" val="base"/>
            <feat attr="index"><lf><nomvar name="E"/></lf></feat>
          </fs>
        </atomcat>
        <slash dir="\"/>
        <atomcat type="np">
          <fs>
            <feat attr="index"><lf><nomvar name="X"/></lf></feat>
          </fs>
        </atomcat>
      </complexcat>
    </arg>
    <result>
      <atomcat type="s">
        <fs>
          <feat attr="form" val="imp"/>
          <feat attr="index"><lf><nomvar name="E"/></lf></feat>
        </fs>
        <lf>
          <satop nomvar="X"><prop name="you"/></satop>
        </lf>
      </atomcat>
    </result>
  </typechanging>
</rules>
