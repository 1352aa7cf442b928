from shop.inference.files import find_file


def weights_of(model, folder):
    """A folder of the model without any graph that it publishes, so that one must be built."""
    folder.mkdir()
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (folder / name).symlink_to(find_file(model, name))
    return str(folder)
