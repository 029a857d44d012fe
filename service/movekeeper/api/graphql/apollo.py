"""What Apollo's cache must know of a schema. The TypeScript client makes its policies from this."""

import json

from graphql import (
    GraphQLInterfaceType,
    GraphQLObjectType,
    GraphQLSchema,
    GraphQLUnionType,
    get_named_type,
    get_nullable_type,
    is_list_type,
)


def for_apollo(schema: GraphQLSchema) -> str:
    kinds = [kind for name, kind in sorted(schema.type_map.items()) if not name.startswith("__")]
    roots = (schema.query_type, schema.mutation_type, schema.subscription_type)
    objects = [each for each in kinds if isinstance(each, GraphQLObjectType) and each not in roots]
    parts = {each.name: each for each in objects if "id" not in each.fields}
    keyed = {name for name, each in parts.items() if "key" in each.fields}
    keyed_lists = {
        each.name: [
            name
            for name, field in each.fields.items()
            if is_list_type(get_nullable_type(field.type))
            and get_named_type(field.type).name in keyed
        ]
        for each in objects
    }
    described = {
        "possibleTypes": {
            each.name: sorted(kind.name for kind in schema.get_possible_types(each))
            for each in kinds
            if isinstance(each, GraphQLInterfaceType | GraphQLUnionType)
        },
        "parts": list(parts),
        "keyedLists": {name: fields for name, fields in keyed_lists.items() if fields},
    }
    return json.dumps(described, indent=1) + "\n"
