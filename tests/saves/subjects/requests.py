from rules.work import sourcing


def words(game, chance):
    short = [job for job in game.campaign.jobs if sourcing.still_short(game, job) > 0]
    return {
        "AskToStrip.job": [str(job.id) for job in short],
        "AskToStrip.donor": [
            each.id for job in short for each in sourcing.donors(game, sourcing.need_of(game, job))
        ],
        **{
            f"{kind}.{field}": [str(getattr(each, field)) for each in game.campaign.requests]
            for kind in ("AcceptRequest", "DeclineRequest")
            for field in ("job", "donor")
        },
    }
