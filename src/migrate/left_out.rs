//! The settings of a project that have no counterpart here.

use super::project::{Project, named, texts};

const CARRIED: [&str; 23] = [
    "INHERIT",
    "site_name",
    "site_description",
    "site_url",
    "site_dir",
    "docs_dir",
    "repo_url",
    "repo_name",
    "edit_uri",
    "edit_uri_template",
    "nav",
    "pages",
    "not_in_nav",
    "exclude_docs",
    "draft_docs",
    "use_directory_urls",
    "theme",
    "plugins",
    "markdown_extensions",
    "extra_css",
    "extra_javascript",
    "extra",
    "strict",
];
const PLUGINS: [&str; 5] = ["search", "autorefs", "redirects", "i18n", "minify"];
const EXTENSIONS: [&str; 25] = [
    "abbr",
    "admonition",
    "attr_list",
    "def_list",
    "footnotes",
    "md_in_html",
    "tables",
    "toc",
    "meta",
    "fenced_code",
    "codehilite",
    "extra",
    "sane_lists",
    "pymdownx.extra",
    "pymdownx.details",
    "pymdownx.superfences",
    "pymdownx.highlight",
    "pymdownx.tabbed",
    "pymdownx.snippets",
    "pymdownx.emoji",
    "pymdownx.keys",
    "pymdownx.tasklist",
    "pymdownx.betterem",
    "github-callouts",
    "pymdownx.blocks.",
];

pub fn of(project: &Project) -> Vec<String> {
    let config = &project.config;
    let keys = |value: &serde_json::Value| {
        value.as_object().into_iter().flatten().map(|(key, _)| key.clone()).collect::<Vec<_>>()
    };
    let mut all: Vec<String> = keys(config)
        .into_iter()
        .filter(|key| !CARRIED.contains(&key.as_str()))
        .map(|key| format!("the setting `{key}`"))
        .collect();
    all.extend(keys(&config["extra"]).into_iter().map(|key| {
        format!(
            "the setting `extra.{key}`: templates/footer.html and templates/head.html can hold it"
        )
    }));
    let scripts = config["extra_javascript"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(|script| script.as_str().or(script["path"].as_str()));
    all.extend(scripts.map(|script| {
        format!(
            "the script {script} (`extra_javascript`): add it in templates/head.html if it works \
             without Material"
        )
    }));
    all.extend(project.text("/theme/custom_dir").map(|folder| {
        format!(
            "the templates in {folder} (`theme.custom_dir`): they are Material's, so write them \
             again in templates/"
        )
    }));
    all.extend(
        ["font", "features", "icon"]
            .into_iter()
            .filter(|key| !config["theme"][key].is_null())
            .filter(|key| texts(&config["theme"][key]) != ["navigation.indexes"])
            .map(|key| format!("the setting `theme.{key}`")),
    );
    all.extend(
        named(&config["plugins"])
            .into_iter()
            .filter(|(name, _)| !PLUGINS.contains(name))
            .map(|(name, _)| format!("the plugin `{name}`")),
    );
    for (name, options) in named(&config["markdown_extensions"]) {
        all.extend(match name {
            "pymdownx.arithmatex" => Some(
                "the extension `pymdownx.arithmatex`: formulas are shown as their source".into(),
            ),
            "pymdownx.superfences" if !options["custom_fences"].is_null() => {
                Some("custom fences, such as Mermaid: they are shown as their source".into())
            }
            "pymdownx.snippets" if !texts(&options["auto_append"]).is_empty() => Some(
                "`auto_append` of `pymdownx.snippets`: include that file in the pages that need it"
                    .into(),
            ),
            "toc" if options.get("slugify").or(options.get("separator")).is_some() => Some(
                "`slugify` or `separator` of `toc`: heading anchors are spelt in MkDocs' default \
                 way"
                .into(),
            ),
            _ if EXTENSIONS.iter().any(|known| {
                *known == name || (known.ends_with('.') && name.starts_with(known))
            }) =>
            {
                None
            }
            _ => Some(format!("the extension `{name}`")),
        });
    }
    all
}
