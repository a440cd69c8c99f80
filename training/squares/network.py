"""Whisper's encoder on a short clip, with an output for its kind, its row and its column."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import WhisperFeatureExtractor, WhisperModel

from training.export import export_int8
from voice_host.audio.samples import RATE
from voice_host.recognition.sound_classes import COLUMNS, KINDS, ROWS

PRETRAINED = "openai/whisper-base.en"
# Each row has a class for its letter, and then one for a word that stands for it.
OUTPUTS = {"kind": len(KINDS), "row": 2 * len(ROWS), "column": len(COLUMNS)}
# Two savings that together halve the cost of training. The lower layers stay as they came, and
# the upper ones see 25 frames a second instead of 50.
_FROZEN_LAYERS = 2
_FULL_RATE_LAYERS = 3
_LONGEST_SECONDS = 5
_WINDOW, _HOP, _HEADS = 400, 160, 8


class LogMel(nn.Module):
    """Whisper's features, as convolutions, so that the shipped model takes plain samples."""

    def __init__(self) -> None:
        super().__init__()
        basis = torch.fft.rfft(torch.diag(torch.hann_window(_WINDOW))).T
        self.register_buffer("basis", torch.cat([basis.real, basis.imag])[:, None].contiguous())
        self.register_buffer("mel", torch.tensor(WhisperFeatureExtractor().mel_filters.T).float())

    def forward(self, samples: Tensor) -> Tensor:
        samples = samples * (0.5 / (samples.abs().amax(1, keepdim=True) + 1e-6))
        parts = functional.conv1d(samples[:, None], self.basis, stride=_HOP, padding=_WINDOW // 2)
        real, imaginary = parts.square().chunk(2, dim=1)
        logs = (self.mel @ (real + imaginary)).clamp(min=1e-10).log10()
        return (torch.maximum(logs, logs.amax((1, 2), keepdim=True) - 8) + 4) / 4


class AttentionPool(nn.Module):
    """Classifies the frames that it finds most telling."""

    def __init__(self, width: int, classes: int) -> None:
        super().__init__()
        self.attention = nn.Sequential(nn.Linear(width, 64), nn.Tanh(), nn.Linear(64, 2))
        self.classes = nn.Sequential(nn.Dropout(0.1), nn.Linear(2 * width, classes))

    def forward(self, frames: Tensor) -> Tensor:
        weights = self.attention(frames).softmax(dim=1)
        return self.classes((weights.transpose(1, 2) @ frames).flatten(1))


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        whisper = WhisperModel.from_pretrained(PRETRAINED).encoder
        self.features = LogMel()
        self.stem = nn.Sequential(whisper.conv1, nn.GELU(), whisper.conv2, nn.GELU())
        positions = whisper.embed_positions.weight[: _LONGEST_SECONDS * RATE // _HOP // 2 + 1]
        self.register_buffer("positions", positions.detach().clone())
        self.layers, self.norm = whisper.layers, whisper.layer_norm
        width = whisper.config.d_model
        self.heads = nn.ModuleList(AttentionPool(width, count) for count in OUTPUTS.values())
        self.stem.requires_grad_(False)
        self.layers[:_FROZEN_LAYERS].requires_grad_(False)

    def forward(self, samples: Tensor) -> list[Tensor]:
        features = self.features(samples)
        frames = self.stem(_masked(features) if self.training else features).transpose(1, 2)
        frames = frames + self.positions[: frames.shape[1]]
        for depth, layer in enumerate(self.layers):
            if depth == _FULL_RATE_LAYERS:
                frames = functional.avg_pool1d(frames.transpose(1, 2), 2).transpose(1, 2)
            frames = _through(layer, frames)
        frames = self.norm(frames)
        return [head(frames) for head in self.heads]


class _LogChances(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, samples: Tensor) -> tuple[Tensor, ...]:
        return tuple(scores[0].log_softmax(0) for scores in self.network(samples[None]))


def export(network: Network, path: Path) -> None:
    whole, example = _LogChances(network), torch.rand(RATE)
    export_int8(whole, example, path, takes="samples", gives=list(OUTPUTS), operators=["MatMul"])


def _through(layer: nn.Module, frames: Tensor) -> Tensor:
    """One of Whisper's layers, in operations that export with any length."""
    attention, normed = layer.self_attn, layer.self_attn_layer_norm(frames)
    parts = (attention.q_proj, attention.k_proj, attention.v_proj)
    shape = (frames.shape[0], frames.shape[1], _HEADS, -1)
    query, key, value = (part(normed).reshape(shape).transpose(1, 2) for part in parts)
    mixed = functional.scaled_dot_product_attention(query, key, value)
    frames = frames + attention.out_proj(mixed.transpose(1, 2).flatten(2))
    return frames + layer.fc2(functional.gelu(layer.fc1(layer.final_layer_norm(frames))))


def _masked(features: Tensor) -> Tensor:
    """With a band of frequencies flattened in each clip."""
    clips, bands, _ = features.shape
    lowest, width = torch.randint(bands, (clips, 1, 1)), torch.randint(10, (clips, 1, 1))
    band = torch.arange(bands)[:, None] - lowest
    return torch.where((band >= 0) & (band < width), features.mean((1, 2), keepdim=True), features)
