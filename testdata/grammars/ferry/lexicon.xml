<?xml version="1.0" encoding="UTF-8"?>
<ccg-lexicon name="ferry">
  <licensing-features>
    <feat attr="form" val="inf" location="target-only"/>
  </licensing-features>

  <family name="Noun" pos="N">
    <entry name="Primary">
      <atomcat type="n">
        <fs id="2">
          <feat attr="index"><lf><nomvar name="X"/></lf></feat>
        </fs>
        <lf>
          <satop nomvar="X:thing"><prop name="[*DEFAULT*]"/></satop>
        </lf>
      </atomcat>
    </entry>
  </family>

  <family name="Name" pos="NNP">
    <entry name="Primary">
      <atomcat type="np">
        <fs id="2">
          <feat attr="num" val="sg"/>
          <feat attr="index"><lf><nomvar name="X"/></lf></feat>
        </fs>
        <lf>
          <satop nomvar="X:thing"><prop name="[*DEFAULT*]"/></satop>
        </lf>
      </atomcat>
    </entry>
  </family>

  <family name="Determiner" pos="Det" closed="true" indexRel="det">
    <entry name="Primary">
      <complexcat>
        <atomcat type="np">
          <fs id="2"/>
        </atomcat>
        <slash dir="/" mode="^"/>
        <atomcat type="n">
          <fs id="2">
            <feat attr="index"><lf><nomvar name="X"/></lf></feat>
          </fs>
        </atomcat>
        <lf>
          <satop nomvar="X"><diamond mode="det"><prop name="[*DEFAULT*]"/></diamond></satop>
        </lf>
      </complexcat>
    </entry>
    <member stem="the"/>
  </family>

  <family name="Adjective" pos="Adj">
    <entry name="Primary">
      <complexcat>
        <atomcat type="n">
          <fs id="2"/>
        </atomcat>
        <slash dir="/" mode="^"/>
        <atomcat type="n">
          <fs id="2">
            <feat attr="index"><lf><nomvar name="X"/></lf></feat>
          </fs>
        </atomcat>
        <lf>
          <satop nomvar="X"><diamond mode="HasProp"><nomvar name="P"/></diamond></satop>
          <satop nomvar="P"><prop name="[*DEFAULT*]"/></satop>
        </lf>
      </complexcat>
    </entry>
  </family>

  <family name="Number" pos="Num">
    <entry name="Primary">
      <complexcat>
        <atomcat type="np">
          <fs id="2">
            <feat attr="num" val="pl"/>
          </fs>
        </atomcat>
        <slash dir="/" mode="^"/>
        <atomcat type="n">
          <fs id="2">
            <feat attr="index"><lf><nomvar name="X"/></lf></feat>
          </fs>
        </atomcat>
        <lf>
          <satop nomvar="X"><diamond mode="Card"><nomvar name="N"/></diamond></satop>
          <satop nomvar="N"><prop name="[*DEFAULT*]"/></satop>
        </lf>
      </complexcat>
    </entry>
  </family>

  <family name="Intransitive" pos="V">
    <entry name="Primary">
      <complexcat>
        <atomcat type="s">
          <fs id="1">
            <feat attr="index"><lf><nomvar name="E"/></lf></feat>
          </fs>
        </atomcat>
        <slash dir="\"/>
        <atomcat type="np">
          <fs id="2">
            <feat attr="index"><lf><nomvar name="X"/></lf></feat>
          </fs>
        </atomcat>
        <lf>
          <satop nomvar="E">
            <prop name="[*DEFAULT*]"/>
            <diamond mode="Mover"><nomvar name="X:mover"/></diamond>
          </satop>
        </lf>
      </complexcat>
    </entry>
  </family>

  <family name="Transitive" pos="V" closed="true">
    <entry name="Primary">
      <complexcat>
        <atomcat type="s">
          <fs id="1">
            <feat attr="index"><lf><nomvar name="E"/></lf></feat>
          </fs>
        </atomcat>
        <slash dir="\"/>
        <atomcat type="np">
          <fs id="2">
            <feat attr="index"><lf><nomvar name="X"/></lf></feat>
          </fs>
        </atomcat>
        <slash dir="/"/>
        <atomcat type="np">
          <fs>
            <feat attr="index"><lf><nomvar name="Y"/></lf></feat>
          </fs>
        </atomcat>
        <lf>
          <satop nomvar="E">
            <prop name="[*DEFAULT*]"/>
            <diamond mode="Mover"><nomvar name="X:mover"/></diamond>
            <diamond mode="Load"><nomvar name="Y:cargo"/></diamond>
          </satop>
        </lf>
      </complexcat>
    </entry>
    <member stem="carry"/>
  </family>

  <!-- The two phrases may come in either order. -->
  <family name="Travelling" pos="V" closed="true">
    <entry name="Primary">
      <complexcat>
        <atomcat type="s">
          <fs id="1">
            <feat attr="index"><lf><nomvar name="E"/></lf></feat>
          </fs>
        </atomcat>
        <slash dir="\"/>
        <atomcat type="np">
          <fs id="2">
            <feat attr="index"><lf><nomvar name="X"/></lf></feat>
          </fs>
        </atomcat>
        <setarg>
          <slash dir="/"/>
          <atomcat type="pp">
            <fs>
              <feat attr="lex" val="from"/>
              <feat attr="index"><lf><nomvar name="Y"/></lf></feat>
            </fs>
          </atomcat>
          <slash dir="/"/>
          <atomcat type="pp">
            <fs>
              <feat attr="lex" val="to"/>
              <feat attr="index"><lf><nomvar name="Z"/></lf></feat>
            </fs>
          </atomcat>
        </setarg>
        <lf>
          <satop nomvar="E">
            <prop name="[*DEFAULT*]"/>
            <diamond mode="Mover"><nomvar name="X:mover"/></diamond>
            <diamond mode="Source"><nomvar name="Y:place"/></diamond>
            <diamond mode="Goal"><nomvar name="Z:place"/></diamond>
          </satop>
        </lf>
      </complexcat>
    </entry>
    <member stem="sail"/>
  </family>

  <family name="Control" pos="V" closed="true">
    <entry name="Primary">
      <complexcat>
        <atomcat type="s">
          <fs id="1">
            <feat attr="index"><lf><nomvar name="E"/></lf></feat>
          </fs>
        </atomcat>
        <slash dir="\"/>
        <atomcat type="np">
          <fs id="2">
            <feat attr="index"><lf><nomvar name="X"/></lf></feat>
          </fs>
        </atomcat>
        <slash dir="/"/>
        <complexcat>
          <atomcat type="s">
            <fs>
              <feat attr="form" val="inf"/>
              <feat attr="index"><lf><nomvar name="Y"/></lf></feat>
            </fs>
          </atomcat>
          <slash dir="\"/>
          <atomcat type="np">
            <fs>
              <feat attr="index"><lf><nomvar name="X"/></lf></feat>
            </fs>
          </atomcat>
        </complexcat>
        <lf>
          <satop nomvar="E">
            <prop name="[*DEFAULT*]"/>
            <diamond mode="Mover"><nomvar name="X:mover"/></diamond>
            <diamond mode="Aim"><nomvar name="Y"/></diamond>
          </satop>
        </lf>
      </complexcat>
    </entry>
    <member stem="hope"/>
  </family>

  <family name="Infinitive" pos="Inf" closed="true" indexRel="*NoSem*">
    <entry name="Primary">
      <complexcat>
        <atomcat type="s">
          <fs inheritsFrom="1">
            <feat attr="form" val="inf"/>
            <feat attr="index"><lf><nomvar name="E"/></lf></feat>
          </fs>
        </atomcat>
        <slash dir="\"/>
        <atomcat type="np">
          <fs>
            <feat attr="index"><lf><nomvar name="X"/></lf></feat>
          </fs>
        </atomcat>
        <slash dir="/" mode="*"/>
        <complexcat>
          <atomcat type="s">
            <fs id="1">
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
      </complexcat>
    </entry>
    <member stem="to"/>
  </family>

  <family name="Case" pos="Prep" closed="true" indexRel="*NoSem*">
    <entry name="Primary">
      <complexcat>
        <atomcat type="pp">
          <fs>
            <feat attr="lex" val="[*DEFAULT*]"/>
            <feat attr="index"><lf><nomvar name="X"/></lf></feat>
          </fs>
        </atomcat>
        <slash dir="/" mode="*"/>
        <atomcat type="np">
          <fs>
            <feat attr="index"><lf><nomvar name="X"/></lf></feat>
          </fs>
        </atomcat>
      </complexcat>
    </entry>
    <member stem="to"/>
    <member stem="from"/>
  </family>

  <!-- A list of two, as treeify-lists spells it out. -->
  <family name="Coordination" pos="Conj">
    <entry name="Primary">
      <complexcat>
        <atomcat type="np">
          <fs>
            <feat attr="num" val="pl"/>
            <feat attr="index"><lf><nomvar name="C"/></lf></feat>
          </fs>
        </atomcat>
        <slash dir="\" mode="*"/>
        <atomcat type="np">
          <fs>
            <feat attr="index"><lf><nomvar name="X"/></lf></feat>
          </fs>
        </atomcat>
        <slash dir="/" mode="*"/>
        <atomcat type="np">
          <fs>
            <feat attr="index"><lf><nomvar name="Y"/></lf></feat>
          </fs>
        </atomcat>
        <lf>
          <satop nomvar="C">
            <prop name="[*DEFAULT*]"/>
            <diamond mode="First"><nomvar name="L1"/></diamond>
            <diamond mode="Last"><nomvar name="End"/></diamond>
          </satop>
          <satop nomvar="L1">
            <prop name="elem"/>
            <diamond mode="Item"><nomvar name="X"/></diamond>
            <diamond mode="Next"><nomvar name="L2"/></diamond>
          </satop>
          <satop nomvar="L2">
            <prop name="elem"/>
            <diamond mode="Item"><nomvar name="Y"/></diamond>
            <diamond mode="EqL"><nomvar name="End"/></diamond>
          </satop>
        </lf>
      </complexcat>
    </entry>
  </family>
</ccg-lexicon>
