"""A WebKitGTK window that takes one command a line, in JSON, and answers likewise. browsers.py runs it."""

import json
import sys

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402

view = WebKit2.WebView(web_context=WebKit2.WebContext.new_ephemeral())


def answer(value=None):
    print(json.dumps({"value": value}), flush=True)


def goto(address):
    def changed(_, event):
        if event == WebKit2.LoadEvent.FINISHED:
            view.disconnect(handler)
            answer()

    handler = view.connect("load-changed", changed)
    view.load_uri(address)


def evaluate(expression):
    def done(_, result):
        try:
            answer(json.loads(view.evaluate_javascript_finish(result).to_json(0) or "null"))
        except GLib.Error as error:
            print(json.dumps({"error": str(error)}), flush=True)

    view.evaluate_javascript(expression, -1, None, None, None, done)


def print_to(file, paper, margins):
    settings, page = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set("output-uri", f"file://{file}")
    page.set_paper_size(Gtk.PaperSize.new_custom("paper", "paper", *paper, Gtk.Unit.POINTS))
    for side, margin in zip(("top", "right", "bottom", "left"), margins, strict=True):
        getattr(page, f"set_{side}_margin")(margin, Gtk.Unit.POINTS)
    view.printing = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=page)
    view.printing.connect("finished", lambda _: answer())
    view.printing.print_()


def obey(*_):
    name, *arguments = json.loads(sys.stdin.readline())
    {"goto": goto, "evaluate": evaluate, "print": print_to}[name](*arguments)
    return True


window = Gtk.Window(child=view, default_width=390, default_height=740)
window.show_all()
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, obey)
Gtk.main()
