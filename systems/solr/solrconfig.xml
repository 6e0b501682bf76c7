<?xml version="1.0" encoding="UTF-8"?>
<!-- Of every core. A cache exists only if it is named here, except for that of field values. -->
<config>
  <luceneMatchVersion>LATEST</luceneMatchVersion>
  <schemaFactory class="ManagedIndexSchemaFactory">
    <bool name="mutable">true</bool>
  </schemaFactory>
  <updateHandler class="solr.DirectUpdateHandler2"/>
  <query>
    <fieldValueCache enabled="false"/>
  </query>
  <requestDispatcher>
    <httpCaching never304="true"/>
  </requestDispatcher>
  <requestHandler name="/query" class="solr.SearchHandler"/>
  <requestHandler name="/select" class="solr.SearchHandler"/>
</config>
