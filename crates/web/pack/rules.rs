//! A day's rules as HTML, from its README.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

/// The README up to the end of its section on the rules, or all of it if there is none.
///
/// The page is one file that loads no others, so images and links to local files are dropped.
pub fn html(readme: &str) -> String {
    let mut events = Vec::new();
    let mut is_in_web_link = false;
    for event in Parser::new_ext(through_the_rules(readme), Options::ENABLE_TABLES) {
        match &event {
            Event::Html(text) | Event::InlineHtml(text) => events.push(Event::Text(text.clone())),
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => {}
            Event::Start(Tag::Link { dest_url, .. }) => {
                is_in_web_link =
                    dest_url.starts_with("https://") || dest_url.starts_with("http://");
                if is_in_web_link {
                    events.push(event);
                }
            }
            Event::End(TagEnd::Link) if !is_in_web_link => {}
            _ => events.push(event),
        }
    }
    let mut page = String::new();
    html::push_html(&mut page, events.into_iter());
    page
}

fn through_the_rules(readme: &str) -> &str {
    let Some(line_break) = readme.to_ascii_lowercase().find("\n## the rules") else {
        return readme;
    };
    let heading = line_break + 1;
    match readme[heading..].find("\n## ") {
        Some(length) => &readme[..heading + length],
        None => readme,
    }
}
