<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# From these, Word chooses a similar font on a computer that lacks one. #}
<w:fonts xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:font w:name="Arial"><w:charset w:val="00"/><w:family w:val="swiss"/><w:pitch w:val="variable"/></w:font>
<w:font w:name="Courier New"><w:charset w:val="00"/><w:family w:val="modern"/><w:pitch w:val="fixed"/></w:font>
<w:font w:name="Microsoft YaHei">
  <w:altName w:val="微软雅黑"/><w:charset w:val="86"/><w:family w:val="swiss"/><w:pitch w:val="variable"/>
</w:font>
</w:fonts>
