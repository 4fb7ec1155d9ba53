// Reloads the page once the server has a newer build than the one that it came from.
{
  const { build } = document.currentScript.dataset;
  const look = async () => {
    try {
      const response = await fetch("build.txt");
      // Without an answer, another server has taken the port, and it does not watch.
      if (!response.ok) return;
      if ((await response.text()) !== build) return location.reload();
    } catch {
      // The server is stopped, and may be started again.
    }
    setTimeout(look, 500);
  };
  look();
}
