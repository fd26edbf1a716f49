from scrapy import Request
from scrapy.http import Response


class KeepSiteCookies:
    """Keep cookies for the length of a visit, since some sites redirect to themselves until one comes back.

    Scrapy's own middleware downloads the public suffix list. A jar that serves one site has no need of it.
    """

    def process_request(self, request: Request) -> None:
        if visit := request.meta.get("visit"):
            request.headers.pop("Cookie", None)
            if len(visit.cookies):
                visit.cookies.add_cookie_header(request)

    def process_response(self, request: Request, response: Response) -> Response:
        visit = request.meta.get("visit")
        if visit and "Set-Cookie" in response.headers:
            visit.cookies.extract_cookies(response, request)
            if "Location" in response.headers:
                request.meta["redirect_set_cookie"] = True
        return response
