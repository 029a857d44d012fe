"""Sending a campaign's commits to other servers, and to chats."""
