<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<w:body>
{{ body.xml | safe }}
<w:sectPr>
  <w:headerReference w:type="first" r:id="header"/>
  <w:footerReference w:type="default" r:id="footer"/>
  <w:footerReference w:type="first" r:id="firstFooter"/>
  <w:pgSz w:w="11906" w:h="16838"/>
  <w:pgMar w:top="960" w:right="963" w:bottom="1120" w:left="963" w:header="560" w:footer="560" w:gutter="0"/>
  <w:titlePg/>
</w:sectPr>
</w:body>
</w:document>
