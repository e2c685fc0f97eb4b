use bornes_bots::weights::{self, WeightsError};
use bornes_practice::puzzles;
use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::error::Error;

/// The expert's weights and the puzzles, which are most of the site's size and so are fetched only when needed.
pub struct Weights(pub Function);

impl Weights {
    pub async fn load(&self) -> Result<(), Error> {
        if !weights::available() {
            let fetching = self.0.call0(&JsValue::NULL).or(Err(Error::NoWeights))?;
            let files = JsFuture::from(Promise::from(fetching)).await.or(Err(Error::NoWeights))?;
            let file = |index| Uint8Array::new(&Array::from(&files).get(index)).to_vec();
            puzzles::install(&file(2)).or(Err(Error::NoWeights))?;
            // Another call may have installed them meanwhile.
            if let Ok(()) | Err(WeightsError::AlreadyInstalled) = weights::install_race(&file(1)) {
                let _ = weights::install(&file(0));
            }
        }
        weights::available().then_some(()).ok_or(Error::NoWeights)
    }
}
