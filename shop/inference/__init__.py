"""Models as ONNX: published so, or exported once. torch stays out of the serving process."""
