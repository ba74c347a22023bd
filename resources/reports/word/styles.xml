<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# Word refuses a file whose elements are not in the order of its schema. #}
{% macro paragraph(name, base="Normal", before=0, after=0, size=0, bold=false, colour="", font="", keep=false, early="", late="", next="", line=0) %}
<w:style w:type="paragraph" w:styleId="{{ name.title().replace(' ', '') }}">
  <w:name w:val="{{ name }}"/><w:basedOn w:val="{{ base }}"/>
  {% if next %}<w:next w:val="{{ next }}"/>{% endif %}
  <w:qFormat/>
  <w:pPr>
    {% if keep %}<w:keepNext/><w:keepLines/>{% endif %}
    {{ early | safe }}<w:spacing w:before="{{ before * 20 }}" w:after="{{ after * 20 }}"{% if line %} w:line="{{ line * 20 }}" w:lineRule="exact"{% endif %}/>{{ late | safe }}
  </w:pPr>
  <w:rPr>
    {% if font %}<w:rFonts w:ascii="{{ font }}" w:hAnsi="{{ font }}"/>{% endif %}
    {% if bold %}<w:b/><w:bCs/>{% endif %}
    {% if colour %}<w:color w:val="{{ colour[1:] }}"/>{% endif %}
    {% if size %}<w:sz w:val="{{ (size * 2) | int }}"/><w:szCs w:val="{{ (size * 2) | int }}"/>{% endif %}
  </w:rPr>
</w:style>
{% endmacro %}
{% macro spacer(name, height, early="") %}
<w:style w:type="paragraph" w:styleId="{{ name.replace(' ', '') }}">
  <w:name w:val="{{ name }}"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/>
  <w:pPr>{{ early | safe }}<w:spacing w:line="{{ height * 20 }}" w:lineRule="atLeast"/></w:pPr>
  <w:rPr><w:sz w:val="2"/><w:szCs w:val="2"/></w:rPr>
</w:style>
{% endmacro %}
{% macro table(name, margins, edges=(), fill="", header_fill="") %}
<w:style w:type="table" w:styleId="{{ name.replace(' ', '') }}">
  <w:name w:val="{{ name }}"/><w:basedOn w:val="TableNormal"/>
  <w:tblPr>
    {% if edges %}<w:tblBorders>{% for edge in edges %}{{ border(edge) }}{% endfor %}</w:tblBorders>{% endif %}
    <w:tblCellMar>
      {% for side in ("top", "left", "bottom", "right") %}<w:{{ side }} w:w="{{ margins[loop.index0] * 20 }}" w:type="dxa"/>{% endfor %}
    </w:tblCellMar>
  </w:tblPr>
  {% if fill %}<w:tcPr>{{ shading(fill) }}</w:tcPr>{% endif %}
  {% if header_fill %}<w:tblStylePr w:type="firstRow"><w:tcPr>{{ shading(header_fill) }}</w:tcPr></w:tblStylePr>{% endif %}
</w:style>
{% endmacro %}
{% macro border(edge, size=4, space=0) %}<w:{{ edge }} w:val="single" w:sz="{{ size }}" w:space="{{ space }}" w:color="{{ colours.line[1:] }}"/>{% endmacro %}
{% macro right_tab(at) %}<w:tabs><w:tab w:val="right" w:pos="{{ at * 20 }}"/></w:tabs>{% endmacro %}
{% macro shading(fill) %}<w:shd w:val="clear" w:color="auto" w:fill="{{ fill[1:] }}"/>{% endmacro %}
{% set box = ("top", "left", "bottom", "right") %}
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults>
  <w:rPrDefault><w:rPr>
    <w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial" w:eastAsia="Microsoft YaHei"/>
    <w:sz w:val="18"/><w:szCs w:val="18"/>
    <w:lang w:val="{{ 'en-GB' if language == 'zh-CN' else language }}" w:eastAsia="zh-CN"/>
  </w:rPr></w:rPrDefault>
  {# Chinese fonts bring their own room between lines. #}
  <w:pPrDefault><w:pPr>
    <w:widowControl/><w:spacing w:line="{{ 228 if language == 'zh-CN' else 276 }}" w:lineRule="auto"/>
  </w:pPr></w:pPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>
<w:style w:type="character" w:default="1" w:styleId="DefaultParagraphFont"><w:name w:val="Default Paragraph Font"/></w:style>
<w:style w:type="table" w:default="1" w:styleId="TableNormal"><w:name w:val="Normal Table"/></w:style>

{{ paragraph("Body Text", after=5) }}
{{ paragraph("Lead", "BodyText", after=5, keep=true, next="BodyText") }}
{{ paragraph("Addressee", after=2, size=9.5, bold=true, colour=document.ink, keep=true) }}
{{ paragraph("Title", after=5, size=20, bold=true, keep=true, next="BodyText") }}
{{ paragraph("Subtitle", after=9, size=10, colour=colours.muted, next="BodyText") }}
{% for size, before in ((13, 12), (10.5, 8), (9.5, 6)) %}
  {% set outline = '<w:outlineLvl w:val="%d"/>' % loop.index0 %}
{{ paragraph("heading %d" % loop.index, before=before, after=4, size=size, bold=true, keep=true, late=outline, next="BodyText") }}
  {% set rule %}<w:pBdr>{{ border("top", space=6) }}</w:pBdr>{{ right_tab(499) }}{% endset %}
{{ paragraph("Card Title %d" % loop.index, "Heading%d" % loop.index, before=6, after=3, size=9.5, early=rule, next="BodyText") }}
{% endfor %}
{{ paragraph("Finding Title", "Heading2", after=3, size=9.5, early=right_tab(479), next="TableText") }}
{{ paragraph("Callout Title", after=3, size=11.5, bold=true, keep=true, next="TableText") }}
{{ paragraph("Figure Value", size=15, bold=true, line=21) }}
{{ paragraph("Figure Label", size=8.5, line=12, colour=colours.muted) }}
{{ paragraph("Table Text", before=1, after=2) }}
{{ paragraph("Table Heading", size=8, colour=colours.muted, keep=true) }}
{{ paragraph("Table Opening", "TableText", before=1, after=2, keep=true) }}
{{ paragraph("Answer Cell", size=8.5) }}
{{ paragraph("Answer Heading", "AnswerCell", keep=true) }}
{{ paragraph("Bar Note", late='<w:ind w:left="120"/>') }}
{% set bar %}<w:pBdr>{{ border("left", 16, 6) }}</w:pBdr>{% endset %}
{{ paragraph("Quote", before=2, after=4, early=bar, late='<w:ind w:left="160"/>') }}
{{ paragraph("Code Block", before=2, after=4, size=8.5, font="Courier New", early=shading(colours.plain_tint)) }}
{% for depth in range(4) %}
  {% set level = " %d" % (depth + 1) if depth else "" %}
  {% set numbering = '<w:numPr><w:ilvl w:val="%d"/><w:numId w:val="%d"/></w:numPr>' %}
{{ paragraph("List Bullet" ~ level, after=2, early=numbering % (depth, 1)) }}
{{ paragraph("List Number" ~ level, after=2, early=numbering % (depth, 2)) }}
{{ paragraph("List Continue" ~ level, after=2, late='<w:ind w:left="%d"/>' % (280 * (depth + 1))) }}
{% endfor %}
{{ paragraph("header", late='<w:jc w:val="right"/>') }}
{{ paragraph("footer", size=7.5, colour=colours.muted, early=right_tab(499)) }}
{{ spacer("Gap", 6) }}
{{ spacer("Bar Part", 9) }}
{{ spacer("Cell End", 1) }}
{{ spacer("New Page", 1, "<w:keepNext/><w:pageBreakBefore/>") }}

<w:style w:type="character" w:styleId="Hyperlink">
  <w:name w:val="Hyperlink"/><w:rPr><w:color w:val="{{ colours.accent[1:] }}"/></w:rPr>
</w:style>
{% for id, (tone, look) in body.looks.items() %}
<w:style w:type="character" w:customStyle="1" w:styleId="{{ id }}">
  <w:name w:val="Text {{ look.title() }} {{ tone.title() }}"/>
  <w:rPr>
    {% if look == "code" %}<w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/>{% endif %}
    {% if look in ("strong", "bold", "badge") %}<w:b/><w:bCs/>{% endif %}
    {% if look == "italic" %}<w:i/><w:iCs/>{% endif %}
    {% if tone != "plain" %}<w:color w:val="{{ (fills if look == 'key' else colours)[tone][1:] }}"/>{% endif %}
    {% if look == "badge" %}<w:sz w:val="16"/><w:szCs w:val="16"/>{% endif %}
    {% if look in ("badge", "marked") %}{{ shading(colours[tone ~ "_tint"]) }}{% endif %}
  </w:rPr>
</w:style>
{% endfor %}

{{ table("Report Table", (2, 0, 2, 12), ("bottom", "insideH")) }}
{{ table("Side By Side", (1, 0, 1, 12)) }}
{{ table("Transcript", (1, 0, 1, 12)) }}
{{ table("Answer Table", (2, 4, 2, 4), box + ("insideH", "insideV"), header_fill=colours.plain_tint) }}
{{ table("Finding Card", (7, 10, 5, 10), box) }}
{{ table("Figures", (6, 10, 6, 6), box + ("insideV",)) }}
{{ table("Bar", (0, 0, 0, 0)) }}
{% for tone in fills %}
{{ table("Callout " ~ tone.title(), (8, 11, 6, 11), fill=colours[tone ~ "_tint"]) }}
{% endfor %}
</w:styles>
