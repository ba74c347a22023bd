<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:numbering xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
{% for kind in ("Bullet", "Number") %}
<w:abstractNum w:abstractNumId="{{ loop.index }}">
  <w:multiLevelType w:val="multilevel"/>
  {% for depth in range(4) %}
  <w:lvl w:ilvl="{{ depth }}">
    <w:start w:val="1"/>
    <w:numFmt w:val="{{ 'bullet' if kind == 'Bullet' else 'decimal' }}"/>
    <w:pStyle w:val="List{{ kind }}{{ depth + 1 if depth else '' }}"/>
    <w:lvlText w:val="{{ '•–•–'[depth] if kind == 'Bullet' else '%' ~ (depth + 1) ~ '.' }}"/>
    <w:lvlJc w:val="left"/>
    <w:pPr><w:ind w:left="{{ 280 * (depth + 1) }}" w:hanging="280"/></w:pPr>
  </w:lvl>
  {% endfor %}
</w:abstractNum>
{% endfor %}
<w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="2"/></w:num>
{% for depth, start in body.numbered %}
<w:num w:numId="{{ loop.index + 2 }}">
  <w:abstractNumId w:val="2"/>
  <w:lvlOverride w:ilvl="{{ depth }}"><w:startOverride w:val="{{ start }}"/></w:lvlOverride>
</w:num>
{% endfor %}
</w:numbering>
