from console.verbs.verb import Verb

TITLE = "Starting"
VERBS = [
    Verb("demo", "tools.screens.Demo", "", "--rules traveller"),
    Verb(
        "new",
        "tools.campaigns.New",
        "",
        '--rules d6 --ship light-freighter --name "Bad Penny" --wear 3',
        suggests={"ship": "preset name"},
    ),
    Verb("watch", "tools.screens.Watch"),
    Verb("serve", "tools.screens.Serve", "", "--lan"),
    Verb("campaigns", "tools.campaigns.ListCampaigns"),
    Verb("import", "tools.files.ImportFile", "file", "ship.txt --dry-run"),
]
