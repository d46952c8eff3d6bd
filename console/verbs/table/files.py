from console.verbs.verb import Verb

TITLE = "House rules and files"
VERBS = [
    Verb("rules show", "tools.files.ShowRules"),
    Verb("rules set", "setup.Configure", "setting value…", "pace weekly"),
    Verb("rules starter", "tools.files.WriteStarter", "file", "house.toml"),
    Verb("rules load", "tools.files.LoadRules", "file", "house.toml"),
    Verb("run", "tools.scripts.RunScript", "file", "week.txt"),
    Verb("check", "tools.campaigns.CheckFiles"),
    Verb("backup list", "tools.campaigns.Backups"),
    Verb("backup restore", "tools.campaigns.RestoreBackup", "name", "latest"),
    Verb("archive", "tools.campaigns.Archive", "file", "handover.zip"),
    Verb("unpack", "tools.campaigns.Unpack", "file", "handover.zip"),
    Verb(
        "completion",
        "tools.completion.Completion",
        "shell",
        "bash",
        suggests={"shell": ("bash", "zsh", "fish", "powershell")},
    ),
]
