use super::read;

#[test]
fn any_example_is_survived_and_its_faults_lie_within_it() {
    const PIECES: [&str; 34] = [
        "#SBATCH ",
        "#PBS ",
        "\n",
        "\\\n",
        " ",
        "srun ",
        "qsub ",
        "salloc ",
        "$ ",
        "#!/bin/sh\n",
        "-",
        "--",
        "–",
        "-N",
        "-l ",
        "--mem=",
        "--gres=gpu:",
        "--gpus=",
        "-t ",
        "select=",
        "nodes=",
        ":",
        "=",
        "0",
        "4294967295",
        "é",
        "<",
        ">",
        "\"",
        "[",
        "#",
        "x=$(",
        "hetjob",
        ",",
    ];
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(5000, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let mut random = fastrand::Rng::with_seed(seed);
        let text: String = (0..random.usize(..16)).filter_map(|_| random.choice(PIECES)).collect();
        let example =
            std::panic::catch_unwind(|| read("bash", &text)).unwrap_or_else(|_| panic!("{text:?}"));
        assert!(
            example.problems.iter().all(|problem| text.get(problem.range.clone()).is_some()),
            "{text:?}"
        );
    }
}
