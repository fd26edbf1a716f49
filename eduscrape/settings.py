"""Scrapy's settings, and ours. Change any of them with ``-s NAME=VALUE``. Scrapy's default is noted where we differ."""

import sys

from eduscrape import __version__
from eduscrape.files import input_file, yaml_files
from eduscrape.markup import reader

BOT_NAME = "eduscrape"
SPIDER_MODULES = ["eduscrape.spiders"]
COMMANDS_MODULE = "eduscrape.commands"

# Politeness

USER_AGENT = f"eduscrape/{__version__} (checks the markup of /sveden/ pages)"
ROBOTSTXT_OBEY = True  # False
ROBOTSTXT_USER_AGENT = BOT_NAME
CONCURRENT_SITES = 50
CONCURRENT_REQUESTS = 0  # 16. No limit of its own: sites at once times requests per site is the limit.
CONCURRENT_REQUESTS_PER_DOMAIN = 2  # 8. We count it per site.
CONCURRENT_REQUESTS_PER_SERVER = 8  # Hundreds of schools share one address.
DOWNLOAD_DELAY = 0.2  # 0
RETRY_BACKOFF = 1  # Seconds before the first retry; twice that before the second.
RETRY_AFTER_MAX = 120  # A host that asks for a longer pause gets no more requests, and its pages are given up.
DEFAULT_REQUEST_HEADERS = {
    "Accept": "text/html,application/xhtml+xml,*/*;q=0.8",
    "Accept-Encoding": "gzip, deflate",  # Those whose streams CheckCompression can tell to be whole.
    "Accept-Language": "ru",  # en
}
KEEPALIVE_TIMEOUT = 2  # Seconds for which an idle connection is kept. Servers usually allow 5 or more.

# Limits (docs/settings.md)

DOWNLOAD_MAXSIZE = 50 * 1024 * 1024  # 1 GiB. It holds after decompression too.
DOWNLOAD_WARNSIZE = 0  # 32 MiB
DOWNLOAD_TIMEOUT = 60  # 180
DNS_TIMEOUT = 20  # 60
REDIRECT_MAX_TIMES = 10  # 20
PAGE_MAX_TAGS = reader.DEFAULT_MAX_TAGS
SECTION_MAX_PAGES = 2000
SECTION_MAX_SUBPAGES = 20
SECTION_MAX_PERSON_PAGES = 200
SECTION_MAX_BYTES = 300 * 1024 * 1024
SITE_DEADLINE = 1800
YAML_MAXSIZE = yaml_files.DEFAULT_YAML_MAXSIZE
LIST_MAXSIZE = input_file.DEFAULT_MAXSIZE

# Documents, under documents=yes (docs/crawling.md)

SECTION_MAX_DOCUMENTS = 500
SECTION_MAX_TABLE_DOCUMENTS = 30
SITE_MAX_DOCUMENTS = 2000
SITE_MAX_DOCUMENT_BYTES = 4 * 1024 * 1024 * 1024
CONCURRENT_DOCUMENTS = 6  # Scrapy holds each in memory until it has arrived.
DOCUMENT_WORKERS = 2
DOCUMENT_WORKER_MEMORY = 512 * 1024 * 1024
DOCUMENT_PARSE_TIMEOUT = 30

# The browser of render=auto (docs/crawling.md)

CHROMIUM = None  # The program's name or path. By default it is sought on PATH.
RENDER_CONCURRENT_PAGES = 4
RENDER_TIMEOUT = 30
RENDER_MAX_REQUESTS = 200
RENDER_MAX_PRESSES = 50

# Safety

TELNETCONSOLE_ENABLED = False  # True. Both consoles run code for any local user.
REMOTE_CONTROL_ENABLED = False  # True
# Our handler verifies every certificate, and a check reports one that fails. True also refuses to read such a site.
DOWNLOAD_VERIFY_CERTIFICATES = False

# Components. The add-on keeps these beside those that a user sets (docs/settings.md).

ADDONS = {"eduscrape.addon.Addon": 0}

DOWNLOAD_HANDLERS = {
    "http": "eduscrape.handlers.keep_alive.BriefKeepAliveHandler",
    "https": "eduscrape.handlers.https.VerifyingHandler",
    # A site's link must not reach a local file or a bucket.
    "file": None,
    "ftp": None,
    "s3": None,
}

DOWNLOADER_MIDDLEWARES = {
    # Scope comes first, so that nothing is done for a request that it refuses.
    "eduscrape.middlewares.scope.KeepToScope": 50,
    "eduscrape.middlewares.folder.ServeFolder": 75,
    "eduscrape.middlewares.robots.ObeyRobots": 100,
    "eduscrape.middlewares.compression.CheckCompression": 595,  # Sees a response just before it is unpacked.
    "eduscrape.middlewares.cookies.KeepSiteCookies": 700,
    # Pace comes last, so that only a request that goes to the network takes a turn.
    "eduscrape.middlewares.pace.KeepPace": 950,
    "scrapy.downloadermiddlewares.offsite.OffsiteMiddleware": None,
    "scrapy.downloadermiddlewares.robotstxt.RobotsTxtMiddleware": None,
    "scrapy.downloadermiddlewares.cookies.CookiesMiddleware": None,
}
HTTPCACHE_POLICY = "eduscrape.middlewares.cache_policy.CacheWholeAnswers"  # Used if HTTPCACHE_ENABLED is set.
COOKIES_ENABLED = False  # True
METAREFRESH_ENABLED = False  # True. It would discard pages that have both a refresh and the data.
REACTOR_THREADPOOL_MAXSIZE = 30  # 10. DNS look-ups run there.
if sys.platform == "win32":
    ASYNCIO_EVENT_LOOP = "eduscrape.crawling.fetching.event_loop.ManySocketsLoop"
CONCURRENT_ITEMS = 1  # 100. Keeps a site's sections in order, and few of them in memory.

ITEM_PIPELINES = {
    "eduscrape.pipelines.build_tree.BuildTree": 100,
    "eduscrape.pipelines.count.Count": 200,
    "eduscrape.pipelines.validate.Validate": 300,
    "eduscrape.pipelines.read_values.ReadValues": 400,
    "eduscrape.pipelines.extract_records.ExtractRecords": 500,
    "eduscrape.pipelines.read_file_tables.ReadFileTables": 525,
    "eduscrape.pipelines.read_older_tags.ReadOlderTags": 550,
    "eduscrape.pipelines.type_records.TypeRecords": 575,
    "eduscrape.pipelines.check_requirements.CheckRequirements": 650,
    "eduscrape.pipelines.audit.Audit": 700,
    "eduscrape.pipelines.estimate_fix.EstimateFix": 750,
    "eduscrape.pipelines.finish.Finish": 800,
}

EXTENSIONS = {
    "eduscrape.extensions.gc_tuning.GcTuning": 0,
    "eduscrape.extensions.lenient_headers.LenientHeaders": 0,
    "eduscrape.extensions.partial_download.StopAtFirstBytes": 0,
    "eduscrape.extensions.progress.ShowProgress": 0,
    "eduscrape.extensions.run_totals.CollectTotals": 0,
    "eduscrape.extensions.failures.TrackFailures": 0,
    # Switched off above as well. This spares importing their web server.
    "scrapy.extensions.remote_control.RemoteControl": None,
    "scrapy.extensions.telnet.TelnetConsole": None,
}

# Feeds

FEED_EXPORTERS = {
    "jsonl": "eduscrape.exporters.json_lines.JsonLinesExporter",
    "jsonlines": "eduscrape.exporters.json_lines.JsonLinesExporter",
    "jl": "eduscrape.exporters.json_lines.JsonLinesExporter",
    "json": "eduscrape.exporters.json_array.JsonArrayExporter",
    "csv": "eduscrape.exporters.csv_tables.TagsExporter",
    "summary": "eduscrape.exporters.csv_tables.SummaryExporter",
    "findings": "eduscrape.exporters.csv_tables.FindingsExporter",
    "records": "eduscrape.exporters.csv_tables.RecordsExporter",
    "xml": "eduscrape.exporters.xml.XmlExporter",
    "xlsx": "eduscrape.exporters.xlsx.XlsxExporter",
    "html": "eduscrape.exporters.html.HtmlExporter",
}
FEED_STORAGES = {
    "": "eduscrape.extensions.feed_storage.KeepingFileFeedStorage",
    "file": "eduscrape.extensions.feed_storage.KeepingFileFeedStorage",
    "s3": "eduscrape.extensions.feed_storage.KeepingS3FeedStorage",
}
FEED_EXPORT_ENCODING = "utf-8"  # None, which escapes Cyrillic in JSON.
FEED_STORE_EMPTY = False  # True. A run that produced nothing leaves an earlier result alone.
RUN_SUMMARY_URI = None  # Where `crawl` stores how the run ended. `schedule` judges its jobs by that.
# Where a job shows that it is alive, and every how many seconds. `schedule` sets both.
RUN_HEARTBEAT_URI = None
RUN_HEARTBEAT_INTERVAL = 10

# Logging

LOG_LEVEL = "ERROR"  # DEBUG. The table at the end says what happened. With a log file the default is INFO.
LOG_FORMATTER = "eduscrape.log_formatter.BriefLogFormatter"
RETRY_GIVE_UP_LOG_LEVEL = "INFO"  # ERROR. A dead page is a result, not a fault of the run.
