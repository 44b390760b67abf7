<?xml version="1.0" encoding="UTF-8"?>
<types name="ferry">
  <type name="thing"/>
  <type name="mover" parents="thing"/>
  <type name="vessel" parents="mover"/>
  <type name="person" parents="mover"/>
  <type name="cargo" parents="thing"/>
  <type name="place" parents="thing"/>
</types>
