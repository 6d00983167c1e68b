//! Whether two names mean the same thing. `None` where they say nothing of each other.

const VENDORS: [&str; 9] =
    ["intel", "amd", "nvidia", "ibm", "fujitsu", "ampere", "hisilicon", "huawei", "arm"];
/// Trademarks, and words that any model may have.
const FILLER: [&str; 17] = [
    "r",
    "tm",
    "cpu",
    "gpu",
    "processor",
    "processors",
    "tesla",
    "geforce",
    "instinct",
    "radeon",
    "corporation",
    "inc",
    "with",
    "graphics",
    "scalable",
    "series",
    "x",
];
/// Words of which a model has one at most.
const RIVALS: [&[&str]; 5] = [
    &["quadro", "ada"],
    &["bronze", "silver", "gold", "platinum"],
    &["sxm", "pcie", "nvl"],
    &["xeon", "epyc", "ryzen", "opteron", "power"],
    &["rtx", "gtx"],
];

#[derive(Default)]
struct Model {
    vendor: Option<String>,
    words: Vec<String>,
    /// The words with digits that name it: `6230r`, `a100`, `2680v4`.
    numbers: Vec<String>,
    memory: Option<String>,
}

fn words(text: &str) -> Vec<String> {
    let plain = text.to_lowercase().replace(['®', '™'], " ");
    plain
        .split(|c: char| !c.is_alphanumeric() && c != '.')
        .map(|word| word.trim_matches('.').to_owned())
        .filter(|word| !word.is_empty())
        .collect()
}

fn has_digit(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}

impl Model {
    fn of(text: &str) -> Self {
        let (mut model, all) = (Self::default(), words(text.split('@').next().unwrap_or(text)));
        let mut rest = all.as_slice();
        while let [word, later @ ..] = rest {
            rest = later;
            let letters = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
            let (count, mut unit) = (&word[..word.len() - letters.len()], letters);
            let is_unit = |unit: &str| {
                ["gb", "gib", "ghz", "mhz", "core", "cores", "w", "th"].contains(&unit)
            };
            if let ("", Some(next)) = (unit, later.first().filter(|next| is_unit(next))) {
                (unit, rest) = (next, &later[1..]);
            }
            let stem = word.trim_end_matches(|c: char| !c.is_alphabetic());
            let series =
                word.find(|c: char| c.is_ascii_digit()).map_or(word.as_str(), |at| &word[..at]);
            let is_suffix =
                ["ti", "super"].contains(&word.as_str()) || (stem == "v" && word.len() == 2);
            if !count.is_empty()
                && (is_unit(unit)
                    || (["c", "x"].contains(&unit) && count.len() < 3)
                    || unit == "rd")
            {
                model.memory = model.memory.or(unit
                    .starts_with("gi")
                    .then_some(count)
                    .or((unit == "gb").then_some(count))
                    .map(str::to_owned));
            } else if VENDORS.contains(&word.as_str()) {
                model.vendor.get_or_insert(word.clone());
            } else if ["sxm", "hbm", "gen", "zen", "ddr"].contains(&series)
                || !has_digit(word) && !is_suffix
            {
                model.words.extend((!FILLER.contains(&series)).then(|| series.to_owned()));
            } else if let (true, Some(last)) = (is_suffix, model.numbers.last_mut()) {
                *last += word;
            } else if series.len() > 2 {
                // `RTX2080` is `RTX 2080`.
                model.words.push(series.to_owned());
                model.numbers.push(word[series.len()..].to_owned());
            } else if let Some(short) = model
                .words
                .pop_if(|last| series.is_empty() && ["mi", "a", "h", "v"].contains(&last.as_str()))
            {
                model.numbers.push(short + word);
            } else {
                model.numbers.push(word.clone());
            }
        }
        model
    }
}

/// Of processors and GPUs: by their words, whatever the case, order, vendor and trademarks.
pub fn same_model(claimed: &str, found: &str) -> Option<bool> {
    let (own, other) = (Model::of(claimed), Model::of(found));
    let among = |model: &Model, rivals: &[&str]| {
        rivals.iter().position(|rival| model.words.iter().any(|word| word == rival))
    };
    let has_rival = RIVALS.iter().any(|rivals| {
        among(&own, rivals).zip(among(&other, rivals)).is_some_and(|(own, other)| own != other)
    });
    // The size in a superchip's name is its processor's memory.
    let is_superchip =
        other.numbers.iter().any(|number| number.starts_with("gh") || number.starts_with("gb"));
    if has_rival
        || own
            .memory
            .as_ref()
            .zip(other.memory.as_ref())
            .is_some_and(|(own, other)| own != other && !is_superchip)
    {
        return Some(false);
    }
    let unmatched = |one: &Model, other: &Model| {
        one.numbers
            .iter()
            .filter(|number| !other.numbers.contains(number) && *number != "0")
            .count()
    };
    let (extra, lacking) = (unmatched(&own, &other), unmatched(&other, &own));
    // `lscpu` names an Arm processor's cores, and not the product.
    let names_cores = |model: &Model| {
        model.words.iter().any(|word| ["neoverse", "cortex"].contains(&word.as_str()))
    };
    let other_vendor =
        own.vendor.as_ref().zip(other.vendor.as_ref()).is_some_and(|(own, other)| own != other);
    if extra < own.numbers.len() {
        Some(extra == 0 || lacking == 0)
    } else if names_cores(&other) && !names_cores(&own) {
        None
    } else if (extra > 0 && lacking > 0) || other_vendor {
        Some(false)
    } else {
        (extra == 0
            && own.words.iter().all(|word| other.words.contains(word))
            && (!own.words.is_empty() || own.vendor == other.vendor))
            .then_some(true)
    }
}

/// The first run of numbers: `15 SP5` is 15 and 5.
fn version(text: &str) -> Vec<u64> {
    let text = text.to_lowercase().replace(" sp", ".").replace("-sp", ".").replace("sp", ".");
    let start = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let run = start.split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap_or("");
    run.split('.').filter_map(|number| number.parse().ok()).collect()
}

/// `24.05` is true of `24.05.3`, but `24.05` does not prove `24.05.3`.
pub fn same_version(claimed: &str, found: &str) -> Option<bool> {
    let (own, other) = (version(claimed), version(found));
    let is_alike = own.iter().zip(&other).all(|(own, other)| own == other);
    (!is_alike || (own.len() <= other.len() && !own.is_empty())).then_some(is_alike)
}

/// The first of `families` with a spelling that the text holds.
fn family(text: &str, families: &[&str]) -> Option<usize> {
    let bare: String = text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    families
        .iter()
        .position(|spellings| spellings.split(' ').any(|spelling| bare.contains(spelling)))
}

fn same_family(claimed: &str, found: &str, families: &[&str]) -> Option<bool> {
    let known =
        family(claimed, families).zip(family(found, families)).map(|(own, other)| own == other);
    known.or_else(|| {
        let other = words(found).concat();
        words(claimed)
            .iter()
            .filter(|word| !has_digit(word) || words(claimed).len() == 1)
            .all(|word| other.contains(word))
            .then_some(true)
    })
}

pub fn same_system(claimed: &str, found: &str) -> Option<bool> {
    const SYSTEMS: [&str; 13] = [
        "rocky",
        "alma",
        "centosstream",
        "centos",
        "rhel redhat",
        "opensuse",
        "sles suse",
        "ubuntu",
        "debian",
        "oracle",
        "scientific",
        "fedora",
        "amazon amzn",
    ];
    // `CentOS 9` can only be Stream.
    let found = if claimed.to_lowercase().contains("stream") {
        found.to_owned()
    } else {
        found.replace(" Stream", "")
    };
    let found = found.as_str();
    match (same_family(claimed, found, &SYSTEMS)?, has_digit(claimed)) {
        (true, true) => same_version(claimed, found),
        (is_same, _) => Some(is_same),
    }
}

pub fn same_architecture(claimed: &str, found: &str) -> Option<bool> {
    same_family(
        claimed,
        found,
        &["x8664 amd64 x64", "aarch64 arm64 armv8 armv9", "ppc64 power", "riscv", "s390"],
    )
}

pub fn same_filesystem(claimed: &str, found: &str) -> Option<bool> {
    const KINDS: [&str; 11] = [
        "lustre exascaler",
        "gpfs spectrumscale storagescale",
        "beegfs beeond fhgfs",
        "ceph",
        "weka",
        "panfs panasas",
        "xfs",
        "ext4",
        "zfs",
        "tmpfs",
        "nfs",
    ];
    // Any filesystem may reach a node through one of these.
    let is_a_gateway =
        ["nfs", "fuse", "autofs", "dvs", "cifs"].iter().any(|kind| found.starts_with(kind));
    let is_named =
        family(found, &KINDS).is_some_and(|kind| family(claimed, &KINDS[kind..=kind]).is_some());
    is_named
        .then_some(true)
        .or(same_family(claimed, found, &KINDS))
        .filter(|is_same| *is_same || !is_a_gateway)
}
