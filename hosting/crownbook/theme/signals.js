// anywidget needs `AbortSignal.any`, which came in Safari 17.4, Chrome 116 and Firefox 124.
AbortSignal.any ??= (signals) => {
  const joint = new AbortController();
  for (const signal of signals) {
    const abort = () => joint.abort(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { signal: joint.signal });
  }
  return joint.signal;
};
