"""The flowers, by their ids in the catalog."""

from . import broad_petals, bulbs, daisies, lavender, morning_glory

FLOWERS = {
    "cosmos": daisies.COSMOS,
    "daffodil": bulbs.DAFFODIL,
    "evening_primrose": broad_petals.EVENING_PRIMROSE,
    "lavender": lavender.LAVENDER,
    "morning_glory": morning_glory.MORNING_GLORY,
    "pansy": broad_petals.PANSY,
    "poppy": broad_petals.POPPY,
    "snowdrop": bulbs.SNOWDROP,
    "sunflower": daisies.SUNFLOWER,
    "tulip": bulbs.TULIP,
}
