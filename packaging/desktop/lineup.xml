<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lineup-workbook">
    <comment>Lineup workbook</comment>
    <sub-class-of type="application/json"/>
    <icon name="lineup"/>
    <glob pattern="*.lineup"/>
  </mime-type>
  <mime-type type="application/x-lineup-bundle">
    <comment>Lineup bundle</comment>
    <sub-class-of type="application/zstd"/>
    <icon name="lineup"/>
    <glob pattern="*.lineup-bundle"/>
  </mime-type>
</mime-info>
