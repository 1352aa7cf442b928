"""What every call about one comparison is told."""

from babel import Locale

from agent_graph.acts import Advise
from agent_graph.replies.voice import Voice
from agent_graph.state import Json

TITLE_LENGTH = 120
LONGEST_QUESTION = 500


def describe_case(act: Advise, voice: Voice) -> Json:
    currency = next((p.price.currency for p in act.candidates if p.price), "USD")
    wishes = [c for c in act.criteria if c.facet not in ("stock", "product")]
    return {
        "question": act.question[:LONGEST_QUESTION],
        "language": Locale(voice.language).english_name,
        "wishes": [voice.criterion(criterion, currency) for criterion in wishes],
        "products": [
            {
                "id": product.id,
                "title": product.title_in(voice.language)[:TITLE_LENGTH],
                "price": voice.price(product),
                "rating": product.rating,
                "reviews": product.review_count,
            }
            for product in act.candidates
        ],
    }
