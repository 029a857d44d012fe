"""What people say at the table."""

from movekeeper.api.call import Call
from movekeeper.api.operation import Who, operation
from movekeeper.commands import posts
from movekeeper.views import shown


@operation("POST", "posts", Who.PLAYER)
async def create_post(call: Call, body: posts.NewPost) -> shown.Result:
    """Narrate, or speak as your character or as yourself: to the table, or in private."""
    return await call.result(lambda table: posts.post(table, body))
