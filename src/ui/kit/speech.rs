//! What a screen reader says besides the control that has the focus.
//!
//! Orca takes no notice of live regions, but speaks a change in the focused control's description. So on Linux the
//! labels that are [announced](announce) reach it that way.

use egui::accesskit::{Action, Live, Node, NodeId, Role, TreeUpdate};
use egui::{Context, FullOutput, Id, Plugin, Response};

#[derive(Default)]
pub struct Speech {
    window: String,
    /// What has the focus while no control does.
    resting_place: Option<Id>,
    asked: Option<String>,
    /// The announced label that the others follow from, and the part of it that is news.
    lead: Option<(Id, String)>,
    /// The announced texts of the last frame.
    shown: Vec<String>,
    /// What had the focus in the last frame.
    focus: Option<NodeId>,
    /// What was new when the focus came to its resting place. Orca would not read a label's description then.
    greeting: String,
    /// What was last said, and the node that it was said through.
    said: Option<(NodeId, String)>,
}

fn with(ctx: &Context, change: impl FnOnce(&mut Speech)) {
    change(&mut ctx.plugin_or_default::<Speech>().lock());
}

pub fn name_window(ctx: &Context, name: &str) {
    with(ctx, |speech| name.clone_into(&mut speech.window));
}

/// Has screen readers find themselves on this label while no control has the focus. The last call in a frame holds.
pub fn rest_focus_on(label: &Response) {
    with(&label.ctx, |speech| speech.resting_place = Some(label.id));
}

/// Has screen readers speak a label whenever its text changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// Announces what has just happened, ahead of all that comes of it. The label may tell of earlier things too.
pub fn lead_with(label: &Response, news: String) {
    announce(label);
    with(&label.ctx, |speech| speech.lead = Some((label.id, news)));
}

/// Says something that is not on the screen, even if it was the last thing said.
pub fn say(ctx: &Context, text: String) {
    with(ctx, |speech| speech.asked = Some(text));
}

fn node(update: &mut TreeUpdate, id: NodeId) -> Option<&mut Node> {
    update.nodes.iter_mut().find(|(own, _)| *own == id).map(|(_, node)| node)
}

impl Speech {
    /// The announced texts that are new: the lead, and then the rest from the top of the window down.
    fn news(&mut self, update: &mut TreeUpdate) -> Vec<String> {
        let mut announced = Vec::new();
        for (id, node) in update.nodes.iter_mut().filter(|(_, node)| node.live() == Some(Live::Polite)) {
            node.clear_live();
            let lead = self.lead.as_ref().filter(|(lead, _)| lead.accesskit_id() == *id).map(|(_, news)| news.as_str());
            let text = lead.or(node.value()).or(node.label()).unwrap_or_default().to_owned();
            let follows = lead.is_none();
            announced.push(((follows, node.bounds().map_or(0, |bounds| bounds.y0 as i32)), text));
        }
        announced.sort();
        let before = std::mem::replace(&mut self.shown, announced.into_iter().map(|(_, text)| text).collect());
        self.shown.iter().filter(|text| !before.contains(text)).cloned().collect()
    }
}

impl Plugin for Speech {
    fn debug_name(&self) -> &'static str {
        "speech"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        let asked = self.asked.take();
        let Some(update) = &mut output.platform_output.accesskit_update else { return };
        let root = update.tree.as_ref().map_or(update.focus, |tree| tree.root);
        if let Some(root) = node(update, root) {
            root.set_label(self.window.as_str());
        }
        let news = if cfg!(target_os = "linux") { self.news(update) } else { Vec::new() };
        let ended = |text: String| if text.ends_with(['.', '…', '?', '!']) { text } else { text + "." };
        let mut news = news.into_iter().chain(asked).map(ended).collect::<Vec<_>>().join(" ");
        let resting_place = self.resting_place.map(|id| id.accesskit_id());
        let title = resting_place.and_then(|id| Some(node(update, id)?.value()?.to_owned()));
        if let Some((id, dialog)) = update.nodes.iter_mut().rfind(|(_, node)| node.role() == Role::Dialog) {
            // A dialog that has the focus is read out whole.
            dialog.set_label(title.unwrap_or_default());
            dialog.add_action(Action::Focus);
            update.focus = if update.focus == root { *id } else { update.focus };
        } else if let Some(id) = resting_place.filter(|_| update.focus == root)
            && let Some(label) = node(update, id)
        {
            if self.focus != Some(id) {
                self.greeting = std::mem::take(&mut news);
            }
            if !self.greeting.is_empty() {
                label.set_value(format!("{} {}", ended(label.value().unwrap_or_default().to_owned()), self.greeting));
            }
            label.add_action(Action::Focus);
            update.focus = id;
        }
        self.focus = Some(update.focus);
        self.said.take_if(|(through, _)| *through != update.focus);
        if !news.is_empty() {
            if self.said.as_ref().is_some_and(|(_, said)| *said == news) {
                news.push(' ');
            }
            self.said = Some((update.focus, news));
        }
        if let Some((through, said)) = &self.said
            && let Some(focused) = node(update, *through)
        {
            focused.set_description(said.as_str());
        }
    }
}
