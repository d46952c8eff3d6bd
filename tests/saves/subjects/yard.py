def words(game, chance):
    return {
        "Replace.source": ["new", "used", "wreck"],
        "RecordMortgage.paid": [0, 120, 479],
        "RecordMortgage.payment": ["500"],
        "RecordMortgage.owed": ["40,000"],
        "RecordMortgage.days": [1, 12],
    }
