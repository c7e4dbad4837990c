"""The network between a server and its PostgreSQL, on loopback, for a test to cut."""

import asyncio
from contextlib import suppress

from twinboard.storage.location import DatabaseUrl


class Cable:
    """`url` reaches the database through it."""

    def __init__(self, cluster, database):
        self._port, self._database = cluster.port, database
        self._is_cut = False
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._trap = None
        self._near_ends, self._far_ends = [], []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        self.url = DatabaseUrl(self._database.text.replace(f":{self._port}/", f":{port}/"))
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self._flowing.set()
        for end in self._near_ends + self._far_ends:
            end.close()
        await self._server.wait_closed()

    def cut(self):
        """The server's connections fail. PostgreSQL is not told, and keeps their transactions open."""
        self._is_cut = True
        for end in self._near_ends:
            end.close()

    def stall(self):
        """Nothing gets through, and nothing fails."""
        self._flowing.clear()

    def mend(self):
        self._is_cut = False
        self._flowing.set()

    async def catch(self, text):
        """Holds back the next packet to the database that has this text, and returns the function that sends it."""
        self._trap = text, asyncio.get_running_loop().create_future()
        async with asyncio.timeout(20):
            return await self._trap[1]

    async def _carry(self, from_server, to_server):
        if self._is_cut:
            to_server.close()
            return
        self._near_ends.append(to_server)
        from_database, to_database = await asyncio.open_connection("127.0.0.1", self._port)
        self._far_ends.append(to_database)
        await asyncio.gather(self._pass_on(from_server, to_database), self._pass_on(from_database, to_server))

    async def _pass_on(self, source, target):
        with suppress(ConnectionError):
            while packet := await source.read(2**16):
                await self._flowing.wait()
                if self._trap and self._trap[0] in packet:
                    (_, caught), self._trap = self._trap, None
                    caught.set_result(lambda: target.write(packet))
                    return
                if not target.is_closing():
                    target.write(packet)
        await self._flowing.wait()
        if not self._is_cut:
            target.close()
