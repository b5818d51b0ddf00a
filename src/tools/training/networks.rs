//! The networks that do not come from a fit: an untrained one, one from a file, and the mean of several.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;

use rand::SeedableRng;

use super::learner::Learner;
use crate::engine::Rng;
use crate::engine::valleys::network::{Network, WeightRow, layout};

/// A network that knows nothing: it adds nothing to the material, and has no favourite moves.
pub fn untrained(seed: u64) -> Network {
    Learner::untrained(&mut Rng::seed_from_u64(seed)).network()
}

/// Reads a network that `kav fit` wrote. The error names the file.
pub fn read_network(file: &Path) -> Result<Arc<Network>, String> {
    let failure = |error: &dyn Error| format!("cannot read {}: {error}", file.display());
    let bytes = std::fs::read(file).map_err(|error| failure(&error))?;
    let network = Network::from_bytes(&bytes).map_err(|error| failure(&error))?;
    Ok(Arc::new(network))
}

/// The network that has each weight's mean. Networks that were fitted one from another err in different
/// ways, so their mean errs less.
pub fn mean_network(networks: &[Arc<Network>]) -> Network {
    let mut rows = vec![WeightRow::default(); layout::ROWS];
    for (index, row) in rows.iter_mut().enumerate() {
        for (lane, weight) in row.0.iter_mut().enumerate() {
            let sum: f64 = networks.iter().map(|network| f64::from(network.rows[index].0[lane])).sum();
            *weight = (sum / networks.len() as f64).round_ties_even() as i16;
        }
    }
    Network { rows }
}
