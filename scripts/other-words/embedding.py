"""How alike words are in use, by the sentence model all-MiniLM-L6-v2."""

from collections.abc import Sequence

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
BATCH = 256


def embed(words: Sequence[str]) -> NDArray[np.float32]:
    """A vector of length 1 for each word. The article makes the model read it as a noun."""
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.enable_padding()
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    batches = []
    for start in range(0, len(words), BATCH):
        encoded = tokenizer.encode_batch([f"the {word}" for word in words[start : start + BATCH]])
        ids, mask = np.array([it.ids for it in encoded]), np.array([it.attention_mask for it in encoded])
        states = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)})[0]
        batches.append((states * mask[:, :, None]).sum(axis=1))
    vectors = np.concatenate(batches).astype(np.float32)
    # Without what all the vectors share, unrelated words come out near 0.
    vectors -= vectors.mean(axis=0)
    unit: NDArray[np.float32] = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return unit
