"""A trained network to the small ONNX file that ships."""

import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import quantize_dynamic


def export_int8(
    network: torch.nn.Module,
    example: torch.Tensor,
    path: Path,
    *,
    takes: str,
    gives: list[str],
    operators: list[str] | None = None,
) -> None:
    """Its input's last axis may have any length. With `operators`, only those are quantised."""
    with tempfile.TemporaryDirectory() as folder:
        exact = Path(folder, "exact.onnx")
        torch.onnx.export(
            network.eval(),
            (example,),
            exact,
            input_names=[takes],
            output_names=gives,
            dynamic_axes={takes: {example.dim() - 1: "length"}},
            opset_version=17,
            dynamo=False,
        )
        # With the full range, int8 products overflow on x86 processors that lack VNNI.
        quantize_dynamic(exact, path, operators, per_channel=True, reduce_range=True)
