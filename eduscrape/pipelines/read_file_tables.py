from dataclasses import replace

from itemadapter import ItemAdapter

from eduscrape.audit.outcomes import Outcome
from eduscrape.corrections.corrector import Corrector
from eduscrape.pipelines.base import SectionPipeline
from eduscrape.unmarked.files.rows import FileRows
from eduscrape.unmarked.learned_records import document_records


class ReadFileTables(SectionPipeline):
    """Under ``documents=yes``, read the lists that the section gives as linked files."""

    async def process_section(self, item: ItemAdapter) -> None:
        documents = item["pages"].documents or []
        if not any(document.content for document in documents):
            return
        rows = FileRows(item["section"], item["context"].marks, item["learned"])
        for index, document in enumerate(documents):
            if not document.content:
                continue
            link_text = document.referrer["snippet"] if document.referrer else None
            has_rows = rows.add(document.content, document.url, link_text or "")
            if has_rows and document.content.is_cut:
                documents[index] = replace(document, outcome=Outcome.TABLES_UNREAD)  # The list may be longer.
        Corrector(item.item.corrections, item["section"], []).correct_files(item["learned"])
        if item["options"].with_records:
            item["records"] += document_records(item["learned"], item["section"])
