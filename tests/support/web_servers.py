"""A real nginx or Apache on loopback, serving a folder with the rules that ``fix`` wrote."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.support.servers import free_port, is_listening, wait_until

_NGINX = """
daemon off; master_process off; pid {home}/pid; events {{}}
http {{
    access_log off; types {{ text/html html; text/css css; }}
    client_body_temp_path {home}; proxy_temp_path {home}; fastcgi_temp_path {home}; uwsgi_temp_path {home}; scgi_temp_path {home};
    server {{ listen 127.0.0.1:{port}; root {home}/root; include {home}/rules; }}
}}
"""
_APACHE = """
{modules}
Listen 127.0.0.1:{port}
ServerName 127.0.0.1
PidFile {home}/pid
ErrorLog {home}/log
TypesConfig /dev/null
AddType text/html .html
DocumentRoot {home}/root
<Directory {home}/root>
    AllowOverride FileInfo
</Directory>
"""
_APACHE_MODULES = ("mpm_event", "authz_core", "dir", "mime", "rewrite")


@contextmanager
def web_server(name, folder, addresses):
    """Yield the server's address. ``name`` is nginx or apache2, and ``addresses`` is the folder of rules."""
    if not (program := shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")):
        pytest.skip(f"{name} is not installed, so its address rules are not tested")
    with TemporaryDirectory() as temporary:
        home, port = Path(temporary), free_port()
        shutil.copytree(folder, home / "root")
        if name == "nginx":
            shutil.copy(addresses / "nginx.conf", home / "rules")
            (home / "conf").write_text(_NGINX.format(home=home, port=port))
            line = [program, "-p", home, "-c", home / "conf", "-e", home / "log"]
        else:
            shutil.copy(addresses / "apache.htaccess", home / "root/.htaccess")
            modules = "\n".join(f"LoadModule {m}_module /usr/lib/apache2/modules/mod_{m}.so" for m in _APACHE_MODULES)
            (home / "conf").write_text(_APACHE.format(home=home, port=port, modules=modules))
            line = [program, "-d", home, "-f", home / "conf", "-DFOREGROUND"]
        user = "nobody" if os.geteuid() == 0 else None  # Apache does not serve as root.
        for path in (home, *home.rglob("*")) if user else ():
            shutil.chown(path, user)
        # In a session of its own, since Apache stops by signalling its whole process group.
        with subprocess.Popen(line, user=user, start_new_session=True) as server:
            try:
                wait_until(lambda: is_listening(port) or server.poll() is not None)
                assert server.poll() is None, f"{name} refused the rules"
                yield f"http://127.0.0.1:{port}"
            finally:
                server.terminate()
