aggregate_all(all(count, sum(W), sum(H), max(W)),
              ( hits{window_client_width: W, window_client_height: H}, W > 0 ),
              all(_Count, _Widths, _Heights, _Widest)),
MeanWidth is _Widths / _Count,
MeanHeight is _Heights / _Count,
Widest = _Widest.
