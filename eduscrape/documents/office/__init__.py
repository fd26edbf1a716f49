"""The files of office programs: DOCX, XLSX, OpenDocument, DOC, XLS and RTF."""
