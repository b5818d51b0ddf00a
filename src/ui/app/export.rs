//! Saves the board as a picture, exactly as the window shows it.

use std::path::Path;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use egui::{ColorImage, Context, Rect};

use crate::files;
use crate::ui::shell::{FileRequest, Shell};

/// The menu that gave the command needs this long to fade off the board, in seconds.
const MENU_FADE: f64 = 0.3;

#[derive(Default)]
pub enum Export {
    #[default]
    Idle,
    Waiting {
        frame: Rect,
        request: FileRequest,
        since: Option<f64>,
    },
    Shooting {
        picture: Receiver<ColorImage>,
        request: FileRequest,
    },
}

impl Export {
    pub fn begin(&mut self, frame: Rect, title: &str) {
        *self = Export::Waiting { frame, request: FileRequest::save(title, "png"), since: None };
    }

    /// Whether the board must be left uncovered.
    pub fn is_shooting(&self) -> bool {
        !matches!(self, Export::Idle)
    }

    pub fn tend(&mut self, ctx: &Context, shell: &mut Shell) {
        *self = match std::mem::take(self) {
            Export::Idle => return,
            Export::Waiting { frame, request, since } if since.is_none_or(|since| ctx.time() < since + MENU_FADE) => {
                Export::Waiting { frame, request, since: since.or(Some(ctx.time())) }
            }
            Export::Waiting { frame, request, .. } => {
                let ((sender, picture), scale) = (channel(), ctx.pixels_per_point());
                ctx.request_screenshot(move |window| {
                    let [width, height] = window.resolution().map(|pixels| pixels as f32);
                    let inside = (frame * scale).intersect(Rect::from_x_y_ranges(0.0..=width, 0.0..=height));
                    if inside.width().min(inside.height()) >= 1.0 {
                        let _ = sender.send(window.region(&inside, None));
                    }
                });
                Export::Shooting { picture, request }
            }
            Export::Shooting { picture, request } => match picture.try_recv() {
                Err(TryRecvError::Empty) => Export::Shooting { picture, request },
                Err(TryRecvError::Disconnected) => {
                    return shell.jobs.report("The window could not take a picture of the board.");
                }
                Ok(picture) => {
                    shell.choose(request, |path, shell| shell.jobs.export(path, move |path| save(&picture, path)));
                    Export::Idle
                }
            },
        };
        ctx.request_repaint();
    }
}

fn save(picture: &ColorImage, path: &Path) -> Result<(), String> {
    let bytes = encode(picture).map_err(|error| format!("Could not make the picture: {error}."))?;
    files::write_atomically(path, &bytes).map_err(|error| error.to_string())
}

fn encode(picture: &ColorImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let pixels: Vec<u8> = picture.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}
