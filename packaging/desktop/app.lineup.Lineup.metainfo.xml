<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.lineup.Lineup</id>
  <name>Lineup</name>
  <summary>Ask many database systems one question</summary>
  <developer id="app.lineup">
    <name>Lineup's contributors</name>
  </developer>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Lineup runs each database system in its own virtual machine, with the data already loaded. Ask them one question
      side by side, each in its own language, and see who is fastest and whether the answers agree.
    </p>
  </description>
  <launchable type="desktop-id">lineup-gui.desktop</launchable>
  <provides>
    <binary>lineup-gui</binary>
    <mediatype>application/x-lineup-workbook</mediatype>
    <mediatype>application/x-lineup-bundle</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
