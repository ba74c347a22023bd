<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# It puts the report's colours into Word's palette. The schema demands all the other parts. #}
{% set palette = {
  "dk1": "#000000", "lt1": "#ffffff", "dk2": colours.plain, "lt2": colours.plain_tint,
  "accent1": document.ink, "accent2": colours.good, "accent3": colours.warn,
  "accent4": colours.bad, "accent5": colours.muted, "accent6": colours.line,
  "hlink": colours.accent, "folHlink": colours.accent,
} %}
{% set fill %}<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>{% endset %}
{% set fonts %}<a:latin typeface="Arial"/><a:ea typeface="Microsoft YaHei"/><a:cs typeface=""/>{% endset %}
<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Report">
<a:themeElements>
  <a:clrScheme name="Report">
    {% for name, colour in palette.items() %}<a:{{ name }}><a:srgbClr val="{{ colour[1:] }}"/></a:{{ name }}>{% endfor %}
  </a:clrScheme>
  <a:fontScheme name="Report"><a:majorFont>{{ fonts }}</a:majorFont><a:minorFont>{{ fonts }}</a:minorFont></a:fontScheme>
  <a:fmtScheme name="Report">
    <a:fillStyleLst>{{ fill * 3 }}</a:fillStyleLst>
    <a:lnStyleLst>{% for weight in (1, 2, 3) %}<a:ln w="{{ 6350 * weight }}">{{ fill }}</a:ln>{% endfor %}</a:lnStyleLst>
    <a:effectStyleLst>{% for each in range(3) %}<a:effectStyle><a:effectLst/></a:effectStyle>{% endfor %}</a:effectStyleLst>
    <a:bgFillStyleLst>{{ fill * 3 }}</a:bgFillStyleLst>
  </a:fmtScheme>
</a:themeElements>
</a:theme>
