//! A day's rules as HTML, from its README.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

/// The README up to the end of its section on the rules, or all of it if there is none.
pub fn html(readme: &str) -> String {
    let rules = readme.to_ascii_lowercase().find("\n## the rules");
    let end = rules.and_then(|start| Some(start + 1 + readme[start + 1..].find("\n## ")?));
    let events = Parser::new_ext(&readme[..end.unwrap_or(readme.len())], Options::ENABLE_TABLES);

    // The page is one file that loads no others, so drop images and links to local files.
    let mut is_in_web_link = false;
    let events = events.filter_map(|event| match &event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text.clone())),
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
        Event::Start(Tag::Link { dest_url, .. }) => {
            is_in_web_link = dest_url.starts_with("https://") || dest_url.starts_with("http://");
            is_in_web_link.then_some(event)
        }
        Event::End(TagEnd::Link) => is_in_web_link.then_some(event),
        _ => Some(event),
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    page
}
