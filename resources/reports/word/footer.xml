<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:ftr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:p>
  <w:pPr><w:pStyle w:val="Footer"/></w:pPr>
  <w:r><w:t xml:space="preserve">{{ running_title }}</w:t><w:tab/></w:r>
  {% for piece in place if piece %}
    {% if piece in ("PAGE", "NUMPAGES") %}
  <w:r><w:fldChar w:fldCharType="begin"/></w:r>
  <w:r><w:instrText>{{ piece }}</w:instrText></w:r>
  <w:r><w:fldChar w:fldCharType="separate"/></w:r>
  <w:r><w:t>1</w:t></w:r>
  <w:r><w:fldChar w:fldCharType="end"/></w:r>
    {% else %}
  <w:r><w:t xml:space="preserve">{{ piece }}</w:t></w:r>
    {% endif %}
  {% endfor %}
</w:p>
</w:ftr>
